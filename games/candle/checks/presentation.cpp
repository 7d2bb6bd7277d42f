// What is seen and heard must be what the state says.
#include <algorithm>

#include "playproof/drawn.hpp"
#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/controls.hpp"

namespace candle {
namespace {

using pp::only_if;
using pp::Problem;

Problem the_end_names_its_door(const World& /*world*/, const State& state,
                               const pp::DrawList& list) {
  const std::string_view side = state.gust.side == Side::left ? list.view().say("left", "왼쪽")
                                                              : list.view().say("right", "오른쪽");
  pp::Claims claims;
  for (const pp::DrawnItem& cause : drawn_items(list, "hud.cause")) {
    claims.hold(cause.text.find(side) != std::string::npos, "the end screen names the wrong door");
  }
  return claims;
}

/// The candle stands in the middle with the flame on its wick, and the gust's door is on its side.
Problem things_keep_their_places(const World& /*world*/, const State& state,
                                 const pp::DrawList& list) {
  const pp::Window window = list.view().window;
  const double unit = window.short_side();
  const auto [button, side] = sound_button(window);
  pp::Claims claims;
  for (const pp::DrawnItem& icon : drawn_items(list, "hud.sound")) {
    claims
        .within("the speaker's way from its button", distance(icon.box.centre(), button), 0,
                side / 8)
        .within("the speaker's width", icon.box.width, side / 2, side);
  }
  const Gust& gust = state.blowing ? state.gust : state.next_gust;
  const std::vector<pp::DrawnItem> draughts = drawn_items(list, "draught");
  claims
      .equal("the count of draughts", draughts.size(),
             window.height > window.width && gust.told && state.life > 0)
      .hold(draughts.empty() ||
                (draughts[0].box.centre().x < window.centre().x) == (gust.side == Side::left),
            "the draught is on the wrong side");
  if (list.view().camera.index() != 0) {
    return claims;
  }
  for (const pp::DrawnItem& wax : drawn_items(list, "candle")) {
    claims
        .within("the candle's offset", (wax.box.centre().x - window.centre().x) / unit, -0.01, 0.01)
        .within("the candle's foot", wax.box.bottom(), window.height, 2 * window.height);
    for (const pp::DrawnItem& flame : drawn_items(list, "flame")) {
      claims.within("the flame's height over the wick", (wax.box.y - flame.box.centre().y) / unit,
                    -0.03, 0.15);
    }
  }
  for (const char* wall : {"wall.left", "wall.right"}) {
    for (const pp::DrawnItem& item : drawn_items(list, wall)) {
      claims.hold((item.box.centre().x < window.centre().x) == (item.label == "wall.left"),
                  "a wall is on the wrong side");
    }
  }
  for (const pp::DrawnItem& door : state.next_gust.told&& state.blowing
                                       ? std::vector<pp::DrawnItem>()
                                       : drawn_items(list, "door.gust")) {
    const bool is_behind = door.box.width <= 0;
    claims.hold(
        is_behind || (door.box.centre().x < window.centre().x) ==
                         ((state.blowing ? state.gust : state.next_gust).side == Side::left),
        "the gust's door is on the wrong side");
  }
  return claims;
}

Problem wind_follows_the_gust(const World& /*world*/, const State& /*before*/, const State& after,
                              const pp::Cues& cues) {
  const bool audible = !after.muted && after.heard_input;
  pp::Claims claims;
  claims.equal("whether there is sound", cues.master_gain > 0, audible)
      .equal("the count of winds", cues.loops.size(), audible ? 1 : 0);
  for (const pp::Cues::Cue& wind : cues.loops) {
    claims.equal("the wind's gain", wind.voice.gain,
                 after.blowing ? after.gust.strength * (0.4 - 0.24 * after.shield) : 0);
  }
  return claims;
}

void declare_pictures(Checks& checks) {
  figure_rule(checks, "hud.score", [](const World&, const State& state) {
    return only_if(state.state != Mode::demo, {state.score});
  });
  figure_rule(checks, "hud.best", [](const World&, const State& state) {
    return only_if(state.state == Mode::over, {state.best});
  });
  for (const char* label : {"hud.title", "hud.prompt"}) {
    drawn_rule(checks, label,
               [](const World&, const State& state) { return state.state == Mode::demo; });
  }
  for (const char* label : {"hud.cause", "hud.retry"}) {
    drawn_rule(checks, label,
               [](const World&, const State& state) { return state.state == Mode::over; });
  }
  for (const char* label : {"hud.sound", "candle", "floor", "ceiling", "beams", "wall.left",
                            "wall.right", "vignette"}) {
    drawn_rule(checks, label, [](const World&, const State&) { return true; });
  }
  drawn_rule(checks, "streaks", [](const World&, const State& state) {
    return state.blowing ? std::nullopt : std::optional(0);
  });
  drawn_rule(checks, "hand", [](const World&, const State& state) { return state.shield > 0; });
  drawn_rule(checks, "flame", [](const World&, const State& state) {
    return state.life > 0 || state.state == Mode::over ? std::optional(state.life > 0)
                                                       : std::nullopt;
  });
  drawn_rule(checks, "ember", [](const World&, const State& state) {
    return state.life > 0 || state.state == Mode::over ? std::optional(state.life <= 0)
                                                       : std::nullopt;
  });
  drawn_rule(checks, "smoke", [](const World&, const State& state) {
    return state.life > 0 ? std::optional(0) : std::nullopt;
  });
  checks.picture_rule("the-end-names-its-door", the_end_names_its_door);
  checks.picture_rule("things-keep-their-places", things_keep_their_places);
}

}  // namespace

void declare_presentation(Checks& checks) {
  declare_pictures(checks);
  sound_rule(checks, "start", [](const World&, const State& before, const State& after) {
    return before.state != Mode::play && after.state == Mode::play;
  });
  sound_rule(checks, "tell", [](const World&, const State& before, const State& after) {
    const auto told = [](const State& state) {
      return state.next_gust.number + (state.next_gust.told ? 1 : 0);
    };
    return told(after) > told(before);
  });
  sound_rule(checks, "blink", [](const World&, const State& before, const State& after) {
    return after.blinking && !before.blinking;
  });
  sound_rule(checks, "out", [](const World&, const State& before, const State& after) {
    return before.life > 0 && after.life <= 0;
  });
  checks.sound_rule("wind-follows-the-gust", wind_follows_the_gust);
}

}  // namespace candle
