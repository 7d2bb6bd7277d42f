foreach(case IN ITEMS merge_gate processors workflows scoreboard)
  add_test(NAME "ci: ${case}" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" ${case})
endforeach()

# The scripts use the default preset's folder.
if(PROJECT_BINARY_DIR STREQUAL "${PROJECT_SOURCE_DIR}/build")
  add_test(NAME "ci: nightly" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" nightly)
  set_tests_properties("ci: nightly" PROPERTIES COST 900 TIMEOUT 1800)
endif()
