if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  harness_tests(oracles test_support playproof::layers nlohmann_json::nlohmann_json)
  add_dependencies(harness_oracles_tests playproof test_programs sloppy_games)
endif()
