# Compiler settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "playproof needs Clang 16 or newer: older ones cannot parse <ranges>.")
endif()

# With paths made relative, several checkouts on one machine share their compiled objects.
find_program(PLAYPROOF_CCACHE ccache)
if(PLAYPROOF_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env "CCACHE_BASEDIR=${CMAKE_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${PLAYPROOF_CCACHE}")
endif()

# A batch of sources names each by its whole path, which would otherwise get into the objects.
file(RELATIVE_PATH way_to_sources "${CMAKE_BINARY_DIR}" "${PROJECT_SOURCE_DIR}/harness")
cmake_path(GET way_to_sources PARENT_PATH way_to_sources)
if(way_to_sources)
  add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=${way_to_sources}/")
endif()

find_program(PLAYPROOF_MOLD mold)
if(PLAYPROOF_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

# Option structs are meant to be filled in part, hence no missing-field-initializers.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports a false overlap inside std::string's operator+ (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(PLAYPROOF_WERROR)
  add_compile_options(-Werror)
endif()

if(PLAYPROOF_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  # Where vm.mmap_rnd_bits is 32, a position-independent program is now and then loaded into the
  # range that ASan before Clang 18 keeps for its heap.
  add_link_options("$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-no-pie>")
endif()
if(PLAYPROOF_LIBFUZZER)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
