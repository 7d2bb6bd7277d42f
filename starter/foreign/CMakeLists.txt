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
set(definitions@DEFINITIONS@)
set(c_options@C_OPTIONS@)
# The libraries that it links. Their state is part of its snapshots.
set(libraries@LIBRARIES@)
@OPTIONS@
# What the lists above were taken from. If the game's own build has changed since, the gate would
# judge another game than the one that is played.
set(build_files@BUILD_FILES@)
foreach(entry IN LISTS build_files)
  string(REGEX REPLACE "^[0-9a-f]+ " "" file "${entry}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(SHA256 "${CMAKE_CURRENT_SOURCE_DIR}/${file}" hash)
  string(SUBSTRING "${hash}" 0 12 hash)
  if(NOT entry STREQUAL "${hash} ${file}")
    message(FATAL_ERROR "${file} has changed. Make the lists in ${CMAKE_CURRENT_LIST_FILE} and the "
                        "files in generated/ agree with it, and give it the hash ${hash} there.")
  endif()
endforeach()

playproof_add_game(starter SOURCES ${sources} LIBRARIES ${libraries})
target_include_directories(starter_game PUBLIC ${headers})
target_compile_definitions(starter_game PUBLIC ${definitions})
target_compile_options(starter_game PRIVATE ${quoted_headers} "$<$<COMPILE_LANGUAGE:C>:${c_options}>")
playproof_add_runner(playproof GAMES starter)
