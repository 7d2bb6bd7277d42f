# A game whose stage file switches its rules, so that one program with two projects is two builds.
playproof_add_game(hopper FOLDER games/hopper)
playproof_add_runner(compared_games GAMES hopper NO_CTEST)

playproof_add_game(retuned LIBRARIES guardians_game)
playproof_add_runner(retuned_games GAMES retuned NO_CTEST)
