# No command deletes or overwrites what playproof did not write.
harness_tests(files test_support)
add_dependencies(harness_files_tests broken_games)
