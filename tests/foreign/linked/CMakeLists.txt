# A project of its own, which tests/harness/foreign/link_many_ways builds.
cmake_minimum_required(VERSION 3.25)
project(linked LANGUAGES C CXX)
find_package(playproof REQUIRED)

add_library(traps STATIC source/traps.c)
separate_arguments(TRAPS_FLAGS)
target_compile_options(traps PRIVATE ${TRAPS_FLAGS})
playproof_add_game(linked LIBRARIES traps)
playproof_add_runner(playproof GAMES linked NO_CTEST)
