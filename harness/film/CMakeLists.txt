playproof_module(film PUBLIC playproof::project PRIVATE playproof::render yuv)
