harness_tests(image test_support playproof::image)
add_dependencies(harness_image_tests playproof broken_games)
