# The games that the playproof program comes with.
playproof_add_game(candle TESTS ../tests/games/candle WEB small-file)
playproof_add_game(aquaris TESTS ../tests/games/aquaris)
playproof_add_game(knot TESTS ../tests/games/knot WEB file)
playproof_add_game(guardians TESTS ../tests/games/guardians WEB app LIBRARIES tomlplusplus::tomlplusplus)
playproof_add_game(bonemaze TESTS ../tests/games/bonemaze)
target_link_libraries(candle_tests PRIVATE playproof::player)
set(games candle aquaris knot guardians bonemaze)

# ci/verify runs the gate and ci/lint the lint, so CTest gets only the unit tests.
playproof_add_runner(playproof GAMES ${games} NO_CTEST)
foreach(game IN LISTS games)
  # The files of sim/ stay apart: they are the most often edited, and the lint names them.
  file(GLOB_RECURSE sim_sources ${game}/sim/*.cpp)
  set_source_files_properties(${sim_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  playproof_build_in_batches(${game}_game ${game}_traced ${game}_tests)
  set_target_properties(${game}_traced PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
  # Optimising the cases any further takes far longer than it saves.
  target_compile_options(${game}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  playproof_discover_tests(${game}_tests ${game})
  install(TARGETS ${game}_tests DESTINATION libexec/playproof COMPONENT program)
endforeach()
playproof_game_list(bundled_games GAMES ${games})
