# harness_tests(NAME lib...)
#
# Makes the sources of the current folder the test program harness_NAME_tests.
function(harness_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")
  add_executable(harness_${name}_tests ${sources})
  target_include_directories(harness_${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(harness_${name}_tests PRIVATE playproof::testing ${ARGN})
  playproof_build_in_batches(harness_${name}_tests)
  # The built-in checks and films have tests of their own, which turn them on.
  playproof_discover_tests(harness_${name}_tests ${name} PROPERTIES ENVIRONMENT "${without_built_in_checks}"
                           ENVIRONMENT_MODIFICATION PLAYPROOF_FILM_SECONDS=set:0)
endfunction()

playproof_add_subdirectories()
