playproof_module(cli
  PUBLIC playproof::runner
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json playproof::bench playproof::gate
          playproof::golden playproof::image playproof::monkey playproof::player playproof::purity
          playproof::reach playproof::render playproof::sound playproof::starter)
target_compile_definitions(playproof_cli PRIVATE "PLAYPROOF_VERSION=\"${playproof_VERSION}\"")
