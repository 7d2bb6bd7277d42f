playproof_module(core)
