# What find_package(playproof) reads: the libraries playproof::sdk, playproof::testing and so on, and
# the functions of games.cmake.
include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/playproof-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/games.cmake")
