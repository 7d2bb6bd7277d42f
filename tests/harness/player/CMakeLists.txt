harness_tests(player test_support playproof::player playproof::image
              nlohmann_json::nlohmann_json)
add_dependencies(harness_player_tests playproof broken_games)
