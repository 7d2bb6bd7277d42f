cmake_minimum_required(VERSION 3.25)
project(lift LANGUAGES CXX)
find_package(playproof REQUIRED)

playproof_add_game(lift FOLDER games/lift TESTS tests LIBRARIES fmt::fmt)
playproof_add_runner(gate GAMES lift NO_CTEST)
enable_testing()
playproof_discover_tests(lift_tests lift)

playproof_game_list(lift_list GAMES lift)
add_executable(last_snapshot last_snapshot.cpp)
target_link_libraries(last_snapshot PRIVATE lift_list playproof::runner playproof::tape)
