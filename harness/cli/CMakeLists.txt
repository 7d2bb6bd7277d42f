playproof_module(cli
  PUBLIC playproof::runner
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json playproof::gate playproof::golden playproof::image playproof::monkey
          playproof::purity playproof::reach playproof::render playproof::sound)
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_DEFINITIONS "PLAYPROOF_VERSION=\"${playproof_VERSION}\"")
