// A walker whose Escape frees all that it has and exits, with a failing status in the stage "rude".
#include <cstdlib>

#include "playproof/foreign.hpp"

namespace quitter {
namespace {

using playproof::Key;

int* place = nullptr;
int status = 0;

void step(const playproof::Input& input) {
  *place += input.held(Key::right) ? 1 : 0;
  if (input.pressed(Key::escape)) {
    delete place;
    place = nullptr;
    std::exit(status);
  }
}

}  // namespace

playproof::Game game() {
  return playproof::make_foreign_game({
      .name = "quitter",
      .ticks_per_second = 30,
      .controls = {.keys = {Key::right, Key::escape}},
      .init = [](std::uint32_t) { place = new int(0); },
      .step = step,
      .probes = {{"x", [] { return *place; }}},
      .stage_names = {"polite", "rude"},
      .open_stage =
          [](const playproof::StageSource& stage) { status = stage.name == "rude" ? 3 : 0; },
  });
}

}  // namespace quitter
