# A runner with one more layer, to show that a layer is one file and one row.
add_executable(toy_layer main.cpp)
target_link_libraries(toy_layer PRIVATE playproof::cli games_of_broken_games)
