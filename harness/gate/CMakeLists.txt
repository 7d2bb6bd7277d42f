playproof_module(gate PUBLIC playproof::film playproof::project playproof::report)
