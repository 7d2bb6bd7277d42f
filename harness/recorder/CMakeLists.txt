# Every other target is compiled through this program, so it links none of them. It is not
# compiled in batches, whose dependencies only it can put right.
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(playproof_recorder ${sources} ../project/build/build_record.cpp)
add_executable(playproof::recorder ALIAS playproof_recorder)
target_include_directories(playproof_recorder PRIVATE .. ${xxhash_INCLUDE_DIRS})
target_compile_options(playproof_recorder PRIVATE -O1 -fno-sanitize=all)
target_link_options(playproof_recorder PRIVATE -fno-sanitize=all)
set_target_properties(playproof_recorder PROPERTIES
  EXPORT_NAME recorder RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/libexec")
set_property(GLOBAL APPEND PROPERTY playproof_modules playproof_recorder)
