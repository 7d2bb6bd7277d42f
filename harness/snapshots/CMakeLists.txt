playproof_module(snapshots PUBLIC playproof::host PRIVATE playproof::boundary ${CMAKE_DL_LIBS})
