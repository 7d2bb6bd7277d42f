playproof_module(bench PUBLIC playproof::project PRIVATE playproof::layers playproof::render)
