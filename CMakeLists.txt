cmake_minimum_required(VERSION 3.25)
project(playproof VERSION 0.1.0 DESCRIPTION "Verifies games before a merge" LANGUAGES C CXX)

option(PLAYPROOF_WERROR "Treat compiler warnings as errors" OFF)
option(PLAYPROOF_BATCHES "Compile several sources as one, which is twice as quick" ON)
option(PLAYPROOF_SANITIZE "Build with ASan and UBSan" OFF)
option(PLAYPROOF_LIBFUZZER "Build the fuzz targets with libFuzzer, which needs Clang" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/modules.cmake)
include(cmake/games.cmake)

add_subdirectory(harness)

# A project that fetches this one gets the harness alone.
if(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  configure_file(cmake/build_traced.cmake.in build_traced.cmake @ONLY)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME dev)
  install(SCRIPT "${PROJECT_BINARY_DIR}/build_traced.cmake" ALL_COMPONENTS)
  add_subdirectory(games)
  add_subdirectory(tools/figures)
  add_subdirectory(fuzz/targets)
  add_subdirectory(tests)
  include(cmake/install.cmake)
endif()
