# A game that misbehaves in whichever ways its stage names.
playproof_add_game(unruly)
playproof_add_runner(unruly_games GAMES unruly NO_CTEST)
