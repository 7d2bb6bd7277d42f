# `cmake --install` and the packages. The program finds its data and tests by these relative places.
include(CMakePackageConfigHelpers)

get_property(modules GLOBAL PROPERTY playproof_modules)
# A project links libraries that the program does not, whether from a prefix or from this build.
add_dependencies(playproof ${modules})
install(TARGETS playproof DESTINATION bin COMPONENT program)
# As a file and not a target, it is not stripped: it needs its line tables.
install(PROGRAMS $<TARGET_FILE:playproof_traced_runner> DESTINATION libexec/playproof)
install(TARGETS ${modules} EXPORT playproof DESTINATION lib/playproof)
install(DIRECTORY harness/sdk/playproof DESTINATION include FILES_MATCHING PATTERN "*.hpp")

# Of the harness, a project's tests include testing/, and its runner's main() the other three.
file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}/harness" harness/testing/*.hpp)
list(APPEND headers cli/main.hpp foreign/snapshots/stand_ins.hpp tracing/tracing.hpp)
set(installed "")
while(headers)
  list(POP_FRONT headers header)
  if(NOT header IN_LIST installed AND NOT header MATCHES "^playproof/")
    list(APPEND installed "${header}")
    cmake_path(GET header PARENT_PATH folder)
    install(FILES "harness/${header}" DESTINATION "include/playproof/harness/${folder}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "harness/${header}")
    file(STRINGS "harness/${header}" included REGEX "^#include \"")
    list(TRANSFORM included REPLACE "^#include \"(.*)\".*" "\\1")
    list(APPEND headers ${included})
  endif()
endwhile()

install(FILES playproof.toml DESTINATION share/playproof COMPONENT program)
install(DIRECTORY golden DESTINATION share/playproof COMPONENT program)
install(DIRECTORY fuzz/corpus DESTINATION share/playproof/fuzz COMPONENT program OPTIONAL)
file(GLOB data RELATIVE "${PROJECT_SOURCE_DIR}" games/*/assets games/*/stages games/*/witnesses)
foreach(folder IN LISTS data)
  install(DIRECTORY "${folder}/" DESTINATION "share/playproof/${folder}" COMPONENT program)
endforeach()
install(DIRECTORY docs DESTINATION share/doc/playproof COMPONENT program
        FILES_MATCHING PATTERN "*.md" PATTERN "*.png")

# The build folder gets the package too, so that it can serve as a prefix without being installed.
set(package lib/cmake/playproof)
set(version_file "${PROJECT_BINARY_DIR}/${package}/playproof-config-version.cmake")
file(GLOB package_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/cmake" cmake/*)
list(REMOVE_ITEM package_files build_traced.cmake.in install.cmake modules.cmake package.cmake
     strip_libraries.cmake toolchain.cmake)
write_basic_package_version_file("${version_file}" COMPATIBILITY AnyNewerVersion)
foreach(file IN LISTS package_files)
  configure_file("cmake/${file}" "${package}/${file}" COPYONLY)
  install(FILES "cmake/${file}" DESTINATION ${package})
endforeach()
# The web build compiles the portable modules from their sources.
file(WRITE "${PROJECT_BINARY_DIR}/${package}/source.txt" "${PROJECT_SOURCE_DIR}")
install(DIRECTORY web DESTINATION ${package}/source)
foreach(module IN ITEMS sdk foreign/adapter core render sound image platform web)
  install(DIRECTORY harness/${module}/ DESTINATION ${package}/source/harness/${module})
endforeach()
install(FILES "${version_file}" DESTINATION ${package})
install(EXPORT playproof NAMESPACE playproof:: FILE playproof-targets.cmake DESTINATION ${package})
export(EXPORT playproof NAMESPACE playproof:: FILE ${package}/playproof-targets.cmake)

include(cmake/package.cmake)
