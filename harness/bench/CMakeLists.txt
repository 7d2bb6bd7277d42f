playproof_module(bench
  PUBLIC playproof::runner
  PRIVATE playproof::golden playproof::monkey playproof::reach playproof::render)
