cmake_minimum_required(VERSION 3.25)
project(playproof VERSION 0.1.0 LANGUAGES CXX)

option(PLAYPROOF_WERROR "Treat compiler warnings as errors" OFF)
option(PLAYPROOF_SANITIZE "Build with ASan and UBSan" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/modules.cmake)
include(cmake/games.cmake)
enable_testing()

add_subdirectory(harness)
add_subdirectory(games)
add_subdirectory(tests)
