playproof_module(sound)
