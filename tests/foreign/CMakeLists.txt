# Games that were not written for playproof, and variations on their adapters.
playproof_add_game(cave)
playproof_add_game(leaky_cave LIBRARIES cave_game)
playproof_add_game(gl_cave LIBRARIES cave_game)
playproof_add_runner(foreign_games GAMES cave leaky_cave gl_cave NO_CTEST)

playproof_add_game(other_cave LIBRARIES cave_game)
playproof_add_runner(other_foreign_games GAMES other_cave NO_CTEST)

# These have no save and load.
add_library(ledger SHARED ledger/ledger.cpp)
target_include_directories(ledger PUBLIC ledger)
playproof_add_game(bare_cave LIBRARIES cave_game)
playproof_add_game(hoard LIBRARIES ledger)
playproof_add_game(mapped)
playproof_add_game(peak)
set(unsaved bare_cave hoard mapped peak)
foreach(game IN ITEMS clock_hoard file_hoard thread_hoard)
  playproof_add_game(${game} LIBRARIES hoard_game)
  list(APPEND unsaved ${game})
endforeach()
# Only the tests need Box2D, and they fail without it.
find_package(box2d QUIET)
if(box2d_FOUND)
  playproof_add_game(crates LIBRARIES box2d::box2d)
  playproof_add_game(walled_crates LIBRARIES crates_game)
  list(APPEND unsaved crates walled_crates)
endif()
playproof_add_runner(unsaved_games GAMES ${unsaved} NO_CTEST)
