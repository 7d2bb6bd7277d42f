# The games that the playproof program comes with.
playproof_add_game(candle TESTS ../tests/games/candle)
playproof_add_game(aquaris TESTS ../tests/games/aquaris)
playproof_add_game(knot TESTS ../tests/games/knot)
playproof_add_game(guardians TESTS ../tests/games/guardians LIBRARIES tomlplusplus::tomlplusplus)
playproof_add_game(bonemaze TESTS ../tests/games/bonemaze)
set(games candle aquaris knot guardians bonemaze)

playproof_add_runner(playproof GAMES ${games})
playproof_game_list(bundled_games GAMES ${games})
