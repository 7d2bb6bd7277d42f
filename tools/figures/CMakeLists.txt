# Writes Bonemaze's characters: build/bin/make_figures games/bonemaze/assets
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(make_figures ${sources})
target_link_libraries(make_figures PRIVATE bonemaze_game playproof::platform PkgConfig::tinygltf)
playproof_build_in_batches(make_figures)

add_test(NAME "figures: the stored ones are what the generator writes, small and valid"
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" $<TARGET_FILE:make_figures>)
