# A project that links sanitized libraries would need the same flags.
if(NOT PLAYPROOF_SANITIZE)
  harness_tests(build test_support nlohmann_json::nlohmann_json)
  get_property(modules GLOBAL PROPERTY playproof_modules)
  add_dependencies(harness_build_tests ${modules})
  target_compile_definitions(harness_build_tests PRIVATE "COMPILER=\"${CMAKE_CXX_COMPILER}\"")
endif()
