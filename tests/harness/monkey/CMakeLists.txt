harness_tests(monkey test_support playproof::layers)
add_dependencies(harness_monkey_tests broken_games)
