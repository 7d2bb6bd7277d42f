add_executable(tape_hashes main.cpp)
target_link_libraries(tape_hashes PRIVATE bundled_games)
