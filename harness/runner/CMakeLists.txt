playproof_module(runner PUBLIC playproof::tape PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
