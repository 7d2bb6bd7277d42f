harness_tests(compare test_support playproof::layers)
add_dependencies(harness_compare_tests compared_games_traced_runner broken_games playproof_traced_runner
                 foreign_games_traced_runner other_foreign_games retuned_games_traced_runner)
