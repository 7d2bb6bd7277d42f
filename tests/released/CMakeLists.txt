# The outside project is built here too, so that it is linted like all other code.
playproof_add_game(lift FOLDER 0.1.0/project/games/lift TESTS 0.1.0/project/tests)
set_target_properties(lift_game lift_sim lift_tests PROPERTIES EXCLUDE_FROM_ALL ON)

# A project that links sanitized libraries would need the same flags.
if(NOT PLAYPROOF_SANITIZE)
  add_test(NAME "released: a project, its files and the JSON of 0.1.0 still work"
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" "${PROJECT_BINARY_DIR}")
endif()

add_executable(released_tests progress_test.cpp)
target_link_libraries(released_tests PRIVATE bundled_games playproof::player test_support)
playproof_discover_tests(released_tests released)
