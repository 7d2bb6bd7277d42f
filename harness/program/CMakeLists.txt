playproof_module(program FOLDER host PUBLIC playproof::image playproof::meter
                 PRIVATE PkgConfig::dw PkgConfig::elf PkgConfig::seccomp)

# The guest is loaded into other people's programs, so it brings its own C++ library, shows none of
# it, and starts before libc does. It travels inside the runner.
set(guest /dev/null)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  pkg_check_modules(sdl REQUIRED sdl2)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "guest/*.cpp")
  add_library(playproof_guest MODULE ${sources})
  playproof_build_in_batches(playproof_guest)
  target_include_directories(playproof_guest PRIVATE .. ../sdk ${xxhash_INCLUDE_DIRS})
  target_include_directories(playproof_guest SYSTEM PRIVATE ${sdl_INCLUDE_DIRS})
  target_link_libraries(playproof_guest PRIVATE Boost::headers ${CMAKE_DL_LIBS})
  target_compile_features(playproof_guest PRIVATE cxx_std_20)
  target_compile_options(playproof_guest PRIVATE -O2 -g0 -fno-sanitize=all -fno-lto -fvisibility=hidden
                         -fno-threadsafe-statics -fcf-protection=none
                         -fno-stack-protector)
  target_link_options(playproof_guest PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc
    "LINKER:-z,initfirst,-z,now,-z,defs,--gc-sections"
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/guest/exports.map")
  set(guest "${CMAKE_CURRENT_BINARY_DIR}/libplayproof_guest.so")
  set_target_properties(playproof_guest PROPERTIES
                        LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
  add_dependencies(playproof_program playproof_guest)
  set_source_files_properties(host/guest_file.cpp PROPERTIES OBJECT_DEPENDS "${guest}")
endif()

add_library(playproof_injector MODULE injector/injector.cpp)
target_compile_features(playproof_injector PRIVATE cxx_std_20)
target_compile_options(playproof_injector PRIVATE -O2 -g0 -fno-sanitize=all -fno-lto -fvisibility=hidden)
target_link_options(playproof_injector PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc
                    "LINKER:--gc-sections,--exclude-libs,ALL")
set_target_properties(playproof_injector PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
add_dependencies(playproof_program playproof_injector)
set(injector "${CMAKE_CURRENT_BINARY_DIR}/libplayproof_injector.so")
set_property(SOURCE host/guest_file.cpp APPEND PROPERTY OBJECT_DEPENDS "${injector}")
set_source_files_properties(host/guest_file.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-lto
  COMPILE_DEFINITIONS "PLAYPROOF_GUEST=\"${guest}\";PLAYPROOF_INJECTOR=\"${injector}\"")
