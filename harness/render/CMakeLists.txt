playproof_module(render
  PUBLIC playproof::image
  PRIVATE Freetype::Freetype glm::glm ${CMAKE_DL_LIBS})
