file(GLOB tests CONFIGURE_DEPENDS "*.test.js")
# These need the site, which ci/web makes from the default preset's folder.
if(PROJECT_BINARY_DIR STREQUAL "${PROJECT_SOURCE_DIR}/build")
  add_test(NAME "browser: hashes" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
           COMMAND sh -c [[PLAYPROOF_CHROMIUM=$(node tests/browser/chromium.js) "$@"]] sh
                   $<TARGET_FILE:playproof> verify --layer web --out "${CMAKE_CURRENT_BINARY_DIR}/hashes")
  # It brings the builds up to date, which must not happen under another test.
  set_tests_properties("browser: hashes" PROPERTIES RUN_SERIAL ON)
else()
  list(FILTER tests EXCLUDE REGEX "/(app|input|manners|player|rounds|shell|single)\\.test\\.js$")
endif()
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_test(NAME "browser: ${name}" COMMAND node "${test}")
  set_tests_properties("browser: ${name}" PROPERTIES
                       ENVIRONMENT "PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()
