# Two Debian packages: the program, which needs no compiler, and what projects are built with.
execute_process(COMMAND "${PROJECT_SOURCE_DIR}/ci/setup" --list
                OUTPUT_VARIABLE packages OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REPLACE " " ", " packages "${packages}")

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL program dev)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/strip_libraries.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The playproof project")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME playproof)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# These are loaded when they are needed.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "libsdl2-2.0-0, libosmesa6, libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri, fonts-nanum, vpx-tools")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "git, playproof-dev")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME playproof-dev)
# The libraries are static, so a project that links them needs what building them needed.
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "playproof (= ${PROJECT_VERSION}), ${packages}")

set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
# Installing builds what it needs, which the harness's own tests are no part of.
set(CMAKE_SKIP_PACKAGE_ALL_DEPENDENCY ON)
include(CPack)
