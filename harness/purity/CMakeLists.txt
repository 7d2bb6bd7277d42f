playproof_module(purity PUBLIC playproof::system PRIVATE ${CMAKE_DL_LIBS})
