playproof_module(monkey PUBLIC playproof::runner PRIVATE playproof::render playproof::image)
