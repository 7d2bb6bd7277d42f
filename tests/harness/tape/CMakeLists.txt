harness_tests(tape test_support playproof::core)
add_dependencies(harness_tape_tests playproof broken_games)
