playproof_module(reach
  PUBLIC playproof::runner
  PRIVATE playproof::image $<TARGET_NAME_IF_EXISTS:playproof::render>)
target_compile_definitions(playproof_reach PRIVATE CAN_RENDER=$<TARGET_EXISTS:playproof::render>)
