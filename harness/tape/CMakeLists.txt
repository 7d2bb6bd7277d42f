playproof_module(tape PUBLIC playproof::system)
