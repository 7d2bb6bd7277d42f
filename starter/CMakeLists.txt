cmake_minimum_required(VERSION 3.25)
project(starter LANGUAGES CXX)

# Searches and fuzzing play millions of ticks, so an unoptimised build is slow to verify.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

set(PLAYPROOF_GIT "" CACHE STRING "A git URL to fetch playproof from, instead of using an installed one")
set(PLAYPROOF_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(PLAYPROOF_GIT)
  include(FetchContent)
  FetchContent_Declare(playproof GIT_REPOSITORY "${PLAYPROOF_GIT}" GIT_TAG "${PLAYPROOF_TAG}")
  FetchContent_MakeAvailable(playproof)
else()
  find_package(playproof REQUIRED)
endif()

playproof_add_game(starter TESTS tests)
playproof_add_runner(playproof GAMES starter)
