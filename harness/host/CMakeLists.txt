playproof_module(host
  PUBLIC playproof::image playproof::system nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::dw PkgConfig::elf tomlplusplus::tomlplusplus)
