file(GLOB tests CONFIGURE_DEPENDS "*.test.js")
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_test(NAME "browser: ${name}" COMMAND node "${test}")
  set_tests_properties("browser: ${name}" PROPERTIES
                       ENVIRONMENT "PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endforeach()
