harness_tests(model test_support playproof::render)
