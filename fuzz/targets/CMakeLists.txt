# With PLAYPROOF_LIBFUZZER these are libFuzzer programs. Without, they take files or uniform random
# bytes, which keeps them built, linted and tested by every compiler.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC bundled_games)
if(PLAYPROOF_LIBFUZZER)
  target_link_options(fuzz_entry INTERFACE -fsanitize=fuzzer)
else()
  target_sources(fuzz_entry PRIVATE plain_main.cpp)
endif()

add_custom_target(fuzz_targets)
foreach(name IN ITEMS game tape stage settings progress)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry)
  add_dependencies(fuzz_targets fuzz_${name})
endforeach()
target_link_libraries(fuzz_progress PRIVATE playproof::player)
target_link_libraries(fuzz_tape PRIVATE playproof::layers)
