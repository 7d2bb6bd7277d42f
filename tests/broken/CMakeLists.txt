# Small games, most of them broken on purpose, on which the harness's tests see each check fail.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/game.cpp")
list(TRANSFORM entries REPLACE "/game.cpp" "" OUTPUT_VARIABLE games)
foreach(game IN LISTS games)
  playproof_add_game(${game} TESTS ${game}/tests)
endforeach()
playproof_add_runner(broken_games GAMES ${games} NO_CTEST)
