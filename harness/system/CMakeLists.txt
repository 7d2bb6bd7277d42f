playproof_module(system PRIVATE spdlog::spdlog)
