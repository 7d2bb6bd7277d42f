# Games with faults that no check of their own describes. A stage names the fault.
playproof_add_game(careless)
add_library(shed STATIC shed/shed.cpp)
target_include_directories(shed PUBLIC shed)
playproof_add_game(slapdash LIBRARIES shed)
playproof_add_runner(sloppy_games GAMES careless slapdash NO_CTEST)
