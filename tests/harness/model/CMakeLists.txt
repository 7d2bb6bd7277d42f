harness_tests(model test_support playproof::render)
playproof_add_game(twitchy)
playproof_add_runner(twitchy_games GAMES twitchy NO_CTEST)
add_dependencies(harness_model_tests twitchy_games)
