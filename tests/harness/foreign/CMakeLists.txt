harness_tests(foreign test_support playproof::image cave_game nlohmann_json::nlohmann_json)
add_dependencies(harness_foreign_tests foreign_games unsaved_games)

# A project that links sanitized libraries would need the same flags.
if(NOT PLAYPROOF_SANITIZE)
  add_test(NAME "foreign: snapshots hold every variable, however the game is linked"
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/link_many_ways" "${PROJECT_BINARY_DIR}"
                   "${CMAKE_C_COMPILER}" "${CMAKE_CXX_COMPILER}")
endif()
