# Folds the page's style and scripts into its HTML, and writes that as a C++ source. A browser loads
# no modules from a file: address, so esbuild makes one script of them.
#
#   cmake -DESBUILD=program -DFOLDER=reports -DOUTPUT=page_source.cpp -P embed_page.cmake
execute_process(COMMAND "${ESBUILD}" script/main.js --bundle --format=esm --charset=utf8
                        --log-level=warning
                WORKING_DIRECTORY "${FOLDER}" OUTPUT_VARIABLE script COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${ESBUILD}" page.css --bundle --charset=utf8 --log-level=warning
                WORKING_DIRECTORY "${FOLDER}" OUTPUT_VARIABLE style COMMAND_ERROR_IS_FATAL ANY)
file(READ "${FOLDER}/page.html" page)
string(REPLACE "/*{style}*/" "${style}" page "${page}")
string(REPLACE "/*{script}*/" "${script}" page "${page}")
file(READ "${CMAKE_CURRENT_LIST_DIR}/page_source.cpp.in" source)
string(CONFIGURE "${source}" source @ONLY)
file(WRITE "${OUTPUT}" "${source}")
