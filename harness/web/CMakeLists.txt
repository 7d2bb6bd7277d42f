# web/CMakeLists.txt builds these for a browser. Here they are only compiled, and so linted.
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_library(playproof_web OBJECT ${sources})
target_link_libraries(playproof_web PRIVATE playproof::core playproof::render PkgConfig::stb)
playproof_build_in_batches(playproof_web)
set_target_properties(playproof_web PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>)
