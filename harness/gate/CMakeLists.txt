playproof_module(gate PUBLIC playproof::host playproof::report)
target_include_directories(playproof_gate PRIVATE ${xxhash_INCLUDE_DIRS})
