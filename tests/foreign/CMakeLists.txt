# A game that was not written for playproof, and variations on its adapter.
playproof_add_game(cave)
playproof_add_game(leaky_cave LIBRARIES cave_game)
playproof_add_game(gl_cave LIBRARIES cave_game)
playproof_add_runner(foreign_games GAMES cave leaky_cave gl_cave NO_CTEST)

playproof_add_game(other_cave LIBRARIES cave_game)
playproof_add_runner(other_foreign_games GAMES other_cave NO_CTEST)
