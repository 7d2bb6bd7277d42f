harness_tests(golden test_support playproof::image)
add_dependencies(harness_golden_tests playproof broken_games)
