harness_tests(golden test_support playproof::layers)
add_dependencies(harness_golden_tests playproof broken_games)
