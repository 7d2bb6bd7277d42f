harness_tests(rules test_support playproof::host aquaris_game bonemaze_game candle_game guardians_game knot_game)
