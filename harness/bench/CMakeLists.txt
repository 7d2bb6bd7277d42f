playproof_module(bench PUBLIC playproof::host PRIVATE playproof::layers playproof::render)
