harness_tests(foreign test_support playproof::image cave_game)
add_dependencies(harness_foreign_tests foreign_games)
