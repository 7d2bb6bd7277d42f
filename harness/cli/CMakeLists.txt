playproof_module(cli
  PUBLIC playproof::project playproof::layers
  PRIVATE CLI11::CLI11 playproof::bench playproof::bisect playproof::gate playproof::mutate playproof::player
          playproof::purity playproof::render playproof::sound playproof::starter)
target_compile_definitions(playproof_cli PRIVATE "PLAYPROOF_VERSION=\"${playproof_VERSION}\"")
