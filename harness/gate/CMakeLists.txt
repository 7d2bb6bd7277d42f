playproof_module(gate PUBLIC playproof::project playproof::report)
