harness_tests(gate test_support playproof::layers)
add_dependencies(harness_gate_tests playproof broken_games toy_layer)
