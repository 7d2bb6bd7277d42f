# The outside projects are built here too, so that they are linted like all other code.
playproof_add_game(lift FOLDER 0.1.0/project/games/lift TESTS 0.1.0/project/tests)
playproof_add_game(bell FOLDER c75b8a6/project/games/bell TESTS c75b8a6/project/tests)
playproof_add_game(raft FOLDER c75b8a6/project/games/raft SOURCES c75b8a6/project/river/river.c)
set_target_properties(lift_game lift_sim lift_tests bell_game bell_sim bell_tests raft_game
                      PROPERTIES EXCLUDE_FROM_ALL ON)

# A project that links sanitized libraries would need the same flags.
if(NOT PLAYPROOF_SANITIZE)
  foreach(release IN ITEMS 0.1.0 c75b8a6)
    add_test(NAME "released: a project, its files and the JSON of ${release} still work"
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" ${release} "${PROJECT_BINARY_DIR}")
  endforeach()
endif()

add_executable(released_tests progress_test.cpp)
target_link_libraries(released_tests PRIVATE bundled_games playproof::player test_support)
playproof_discover_tests(released_tests released)
