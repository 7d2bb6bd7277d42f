harness_tests(sdk playproof::sdk)
