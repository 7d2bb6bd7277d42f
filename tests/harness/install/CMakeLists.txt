# The starter is built here too, so that it is compiled strictly and linted like all other code.
playproof_add_game(starter FOLDER "${PROJECT_SOURCE_DIR}/starter/games/starter"
                   TESTS "${PROJECT_SOURCE_DIR}/starter/tests")

add_library(foreign_starter OBJECT "${PROJECT_SOURCE_DIR}/starter/foreign/games/starter/adapter.cpp")
target_link_libraries(foreign_starter PRIVATE playproof::sdk)

# A project that links sanitized libraries would need the same flags.
if(NOT PLAYPROOF_SANITIZE)
  foreach(route IN ITEMS installed fetched)
    add_test(NAME "install: a new project passes its gate, with playproof ${route}"
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/new_project" ${route} "${PROJECT_BINARY_DIR}")
    set_tests_properties("install: a new project passes its gate, with playproof ${route}"
                         PROPERTIES COST 1000 TIMEOUT 2400)
  endforeach()
endif()

harness_tests(install test_support playproof::starter)
add_dependencies(harness_install_tests playproof)
target_compile_definitions(harness_install_tests PRIVATE "COMPILER=\"${CMAKE_CXX_COMPILER}\"")
