add_executable(tape_hashes main.cpp)
target_link_libraries(tape_hashes PRIVATE bundled_games)

get_target_property(traced_games bundled_games INTERFACE_LINK_LIBRARIES)
list(FILTER traced_games INCLUDE REGEX "_game$")
list(TRANSFORM traced_games REPLACE "_game$" "_traced")
add_executable(traced_tape_hashes main.cpp)
target_link_libraries(traced_tape_hashes PRIVATE ${traced_games} playproof::tracing bundled_games)
