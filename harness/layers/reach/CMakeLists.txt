playproof_module(reach PUBLIC playproof::runner)
