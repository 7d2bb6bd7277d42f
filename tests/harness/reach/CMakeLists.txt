harness_tests(reach playproof::layers playproof::image guardians_game test_support nlohmann_json::nlohmann_json)
add_dependencies(harness_reach_tests playproof broken_games)
