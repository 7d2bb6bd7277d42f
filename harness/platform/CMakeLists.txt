playproof_module(platform BATCH_BY_FOLDER
  PUBLIC playproof::core nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::dw PkgConfig::elf spdlog::spdlog)
