# The files of the starter project travel inside the program, as raw string literals.
set(template "${playproof_SOURCE_DIR}/starter")
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${template}" "${template}/*")
set(entries "")
foreach(file IN LISTS files)
  file(READ "${template}/${file}" text)
  string(APPEND entries "      {\"${file}\", R\"template(${text})template\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${template}/${file}")
endforeach()
configure_file(template_files.cpp.in template_files.cpp @ONLY)

playproof_module(starter PUBLIC playproof::platform PRIVATE nlohmann_json::nlohmann_json)
target_sources(playproof_starter PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/template_files.cpp")
