if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  harness_tests(program test_support playproof::image nlohmann_json::nlohmann_json)
  add_dependencies(harness_program_tests playproof test_programs)
endif()
