// All that playproof is told about the game. `playproof/foreign.hpp` has what else it can be told:
// pictures, stages, invariants, tunables and sound.
#include "playproof/foreign.hpp"

// Include the game's headers here, those of C within `extern "C" { }`.
//
// playproof.toml and tapes can name the game's variables, statics too, as in `player.c:hero.x`.

namespace starter {
namespace {

namespace pp = playproof;

// A stand-in for the game's own state. That may be any globals, and any heap that they point to.
int stand_in_x = 0;

/// Begins a new game, with no window and no sound.
void begin_game(std::uint32_t /*seed*/) {
  stand_in_x = 0;
}

/// One tick of a fixed length. It must not read a clock or a file, or start a thread.
void step_game(const pp::Input& input) {
  stand_in_x += input.active(pp::Key::right) && stand_in_x < 100 ? 1 : 0;
}

}  // namespace

pp::Game game() {
  return pp::make_foreign_game({
      .name = "starter",
      .ticks_per_second = 60,
      .controls = {.keys = {pp::Key::left, pp::Key::right, pp::Key::space}},
      .init = begin_game,
      .step = step_game,
      // Where the player is, how fast, and whatever opens the way. With none, they are found.
      .probes = {{"x", [] { return stand_in_x; }}},
      // What a player must be able to bring about.
      .declare_search =
          [](auto& search) {
            search.goal({.name = "stand-in"}, [](auto&, auto&) { return stand_in_x == 100; });
          },
  });
}

}  // namespace starter
