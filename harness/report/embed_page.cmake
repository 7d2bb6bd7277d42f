# embed_page(FOLDER OUTPUT)
#
# Folds the page's style and scripts into its HTML, and writes that as the C++ source OUTPUT.
# A browser loads no modules from a file: address, so they are joined into one script, main.js last.
function(embed_page folder output)
  file(GLOB modules CONFIGURE_DEPENDS "${folder}/script/*.js")
  list(REMOVE_ITEM modules "${folder}/script/main.js")
  list(APPEND modules "${folder}/script/main.js")
  set(script "")
  foreach(module IN LISTS modules)
    file(READ "${module}" text)
    string(REGEX REPLACE "(^|\n)import {[^}]*} from \"[^\"]*\";" "" text "${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND script "${text}")
  endforeach()

  file(READ "${folder}/page.css" style)
  file(READ "${folder}/page.html" page)
  string(REPLACE "/*{style}*/" "${style}" page "${page}")
  string(REPLACE "/*{script}*/" "${script}" page "${page}")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page_source.cpp.in" "${output}" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
               ${modules} "${folder}/page.css" "${folder}/page.html")
endfunction()
