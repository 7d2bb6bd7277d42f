find_program(PLAYPROOF_ESBUILD esbuild REQUIRED)
set(folder "${playproof_SOURCE_DIR}/reports")
set(page "${CMAKE_CURRENT_BINARY_DIR}/page_source.cpp")
file(GLOB scripts CONFIGURE_DEPENDS "${folder}/script/*.js" "${folder}/style/*.css")
add_custom_command(
  OUTPUT "${page}"
  COMMAND "${CMAKE_COMMAND}" "-DESBUILD=${PLAYPROOF_ESBUILD}" "-DFOLDER=${folder}" "-DOUTPUT=${page}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake"
  DEPENDS embed_page.cmake page_source.cpp.in ${scripts} "${folder}/page.css" "${folder}/page.html"
  VERBATIM)

playproof_module(report PUBLIC playproof::project)
target_sources(playproof_report PRIVATE "${page}")
set_source_files_properties("${page}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
