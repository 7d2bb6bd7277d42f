harness_tests(monkey test_support playproof::monkey)
add_dependencies(harness_monkey_tests broken_games)
