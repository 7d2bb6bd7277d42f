# The games that the playproof program comes with.
set(games candle aquaris)

foreach(game IN LISTS games)
  playproof_add_game(${game} TESTS "../tests/games/${game}")
endforeach()
