cmake_minimum_required(VERSION 3.25)
project(lift LANGUAGES CXX)
find_package(playproof REQUIRED)

playproof_add_game(lift FOLDER games/lift TESTS tests LIBRARIES fmt::fmt)
playproof_add_runner(gate GAMES lift NO_CTEST)
