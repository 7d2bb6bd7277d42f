playproof_module(explore PUBLIC playproof::host)
