playproof_module(cli
  PUBLIC playproof::runner
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json playproof::gate playproof::golden playproof::image playproof::monkey
          playproof::reach playproof::sound
          playproof::render $<TARGET_NAME_IF_EXISTS:playproof::player>)
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_DEFINITIONS "PLAYPROOF_VERSION=\"${playproof_VERSION}\"")
