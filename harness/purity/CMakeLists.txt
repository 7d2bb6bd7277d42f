playproof_module(purity PUBLIC playproof::platform PRIVATE ${CMAKE_DL_LIBS})
