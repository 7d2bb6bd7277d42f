harness_tests(mutate test_support playproof::mutate)
add_dependencies(harness_mutate_tests playproof)
