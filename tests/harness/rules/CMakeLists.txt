harness_tests(rules test_support playproof::project aquaris_game bonemaze_game candle_game guardians_game knot_game)
