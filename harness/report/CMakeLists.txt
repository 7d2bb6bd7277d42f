include(embed_page.cmake)
embed_page("${playproof_SOURCE_DIR}/reports" "${CMAKE_CURRENT_BINARY_DIR}/page_source.cpp")

playproof_module(report PUBLIC playproof::runner PRIVATE nlohmann_json::nlohmann_json)
target_sources(playproof_report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/page_source.cpp")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/page_source.cpp"
                            PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
