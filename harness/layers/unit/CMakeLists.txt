playproof_module(unit PUBLIC playproof::runner)
