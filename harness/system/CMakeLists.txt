playproof_module(system PUBLIC playproof::core PRIVATE spdlog::spdlog)
