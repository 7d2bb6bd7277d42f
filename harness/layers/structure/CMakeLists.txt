playproof_module(structure PUBLIC playproof::runner)
