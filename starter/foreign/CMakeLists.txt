cmake_minimum_required(VERSION 3.25)
project(starter LANGUAGES C CXX)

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

# The game's own files, but for the one with `main`, and the folders of its headers.
set(sources@SOURCES@)
set(headers@HEADERS@)
# The libraries that it links. Their state is part of its snapshots.
set(libraries)

playproof_add_game(starter SOURCES ${sources} LIBRARIES ${libraries})
target_include_directories(starter_game PUBLIC ${headers})
playproof_add_runner(playproof GAMES starter)
