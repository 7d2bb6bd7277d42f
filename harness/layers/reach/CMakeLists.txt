playproof_module(reach PUBLIC playproof::runner PRIVATE playproof::image playproof::render)
