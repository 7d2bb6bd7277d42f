playproof_module(golden PUBLIC playproof::runner)
