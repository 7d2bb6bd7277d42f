playproof_module(golden
  PUBLIC playproof::runner playproof::report
  PRIVATE playproof::render playproof::image nlohmann_json::nlohmann_json)
