playproof_module(bisect PUBLIC playproof::layers)
