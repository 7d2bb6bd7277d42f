playproof_module(gate PUBLIC playproof::host playproof::report)
