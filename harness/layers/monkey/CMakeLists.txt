playproof_module(monkey PUBLIC playproof::runner PRIVATE nlohmann_json::nlohmann_json)
