# The game on which the tests of models see the monkey judge a figure.
playproof_add_game(twitchy FOLDER "${CMAKE_CURRENT_SOURCE_DIR}")
playproof_add_runner(twitchy_games GAMES twitchy NO_CTEST)
