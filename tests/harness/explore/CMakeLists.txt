harness_tests(explore playproof::layers)
