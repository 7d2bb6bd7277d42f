playproof_module(gate
  PUBLIC playproof::runner playproof::report
  PRIVATE playproof::unit playproof::structure playproof::reach playproof::monkey playproof::golden)
target_include_directories(playproof_gate PRIVATE ${xxhash_INCLUDE_DIRS})
