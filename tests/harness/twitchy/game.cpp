#include "playproof/figure.hpp"
#include "playproof/foreign.hpp"

// A foreign game with no picture rule of its own, whose figure jumps to another pose on every tick.
namespace twitchy {
namespace {

namespace pp = playproof;

int ticks = 0;

void draw(const pp::View& /*view*/, pp::DrawList& list) {
  list.begin_scene({});
  list.figure("hero", pp::Figure(list.model("a"), {}).fit("attack", ticks % 2));
}

}  // namespace

pp::Game game() {
  return pp::make_foreign_game({.name = "twitchy",
                                .controls = {.keys = {pp::Key::space}},
                                .init = [](std::uint32_t) { ticks = 0; },
                                .step = [](const pp::Input&) { ++ticks; },
                                .probes = {{"ticks", [] { return ticks; }}},
                                .draw = draw});
}

}  // namespace twitchy
