cmake_minimum_required(VERSION 3.25)
project(ferry LANGUAGES C CXX)
find_package(playproof REQUIRED)

playproof_add_game(bell TESTS tests WEB small-file)
playproof_add_game(raft SOURCES river/river.c)
playproof_add_runner(gate GAMES bell raft NO_CTEST)
