harness_tests(model test_support playproof::render)
add_dependencies(harness_model_tests twitchy_games)
