#pragma once

#include "playproof/draw_list.hpp"
#include "playproof/sound.hpp"

#include "sim/rules.hpp"

namespace hopper {

inline void paint(const World& world, const State& state, const pp::View& view,
                  pp::DrawList& list) {
  list.clear(pp::rgb(0x203040));
  {
    const auto item = list.label("hopper");
    list.fill_circle({20.0 + state.x, 100}, 8, pp::rgb(0xFFB347));
  }
  if (state.state == Mode::won) {
    const bool slips = world.mistranslated && view.window.height > view.window.width;
    list.text("hud.banner", view.say("Won", slips ? "Won" : "이겼다"), {40, 40}, {});
  }
}

inline void hear(const World& world, const State& before, const State& after, pp::Cues& cues) {
  if (after.score > before.score && !world.deaf) {
    cues.play("coin", {.hz = 880});
  }
}

}  // namespace hopper
