# The ways to a false pass or a lost file.
harness_tests(green test_support)
add_dependencies(harness_green_tests playproof unruly_games)
