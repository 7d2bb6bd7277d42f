// What is seen and heard must be what the state says.
#include "playproof/drawn.hpp"
#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/layout.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

using pp::only_if;

bool is_untying(const State& state) {
  return !state.paused && (state.phase == Phase::solving || state.phase == Phase::glide);
}

pp::Problem things_are_where_they_are(const World& world, const State& state,
                                      const pp::DrawList& list) {
  const pp::Window window = list.view().window;
  const double unit = window.short_side();
  pp::Claims claims;
  const auto is_at = [&](const char* label, Vec2 place, double least_width, double most_width) {
    for (const pp::DrawnItem& item : drawn_items(list, label)) {
      claims
          .within(item.label + "'s way from its place", distance(item.box.centre(), place) / unit,
                  0, 0.004)
          .within(item.label + "'s width", item.box.width / unit, least_width, most_width);
    }
  };
  is_at("hud.sound", sound_button(window).centre, 0.06, 0.07);
  is_at("hud.hint", hint_button(window).centre, 0.35, 0.37);
  is_at("veil", window.centre(), window.width / unit, window.width / unit);
  const double left =
      0.6 *
      pp::progress(state.clock, 0, clock_limit(world.tuning, shape_of_knot(world, state.knot)));
  is_at("hud.time", {window.centre().x, 0.13 * unit}, left - 0.001, left + 0.03);
  if (list.view().camera.index() == 0 && is_untying(state) && has_bead(state, state.selected)) {
    pp::Extent beads;
    for (const Vec2 bead : state.beads) {
      beads.add(to_pixels(bead, window));
    }
    for (const pp::DrawnItem& item : drawn_items(list, "beads")) {
      claims
          .within("the beads' way from their place",
                  distance(item.box.centre(), beads.rect().centre()) / unit, 0, 0.01)
          .within("a bead's width", (item.box.width - beads.rect().width) / unit, 0.03, 0.07);
    }
    is_at("selection", to_pixels(state.beads[state.selected], window), 0.04, 0.1);
    is_at("hand", to_pixels(state.demo.hand, window), 0.04, 0.12);
    for (const pp::DrawnItem& dots : drawn_items(list, "crossings")) {
      claims.equal("the count of dots", dots.parts, state.crossings);
    }
  }
  return claims;
}

bool runs(const State& state) {
  return state.state == Mode::play && !state.paused;
}

void declare_pictures(Checks& checks) {
  figure_rule(checks, "hud.score", [](const World&, const State& state) {
    return only_if(state.state != Mode::demo && !state.paused, {state.score});
  });
  figure_rule(checks, "hud.crossings", [](const World&, const State& state) {
    return only_if(runs(state), {state.crossings});
  });
  figure_rule(checks, "hud.bonus", [](const World&, const State& state) {
    return only_if(runs(state) && state.phase == Phase::tie &&
                       state.phase_ticks >= tie::naming.from && state.phase_ticks < tie::bonus.to,
                   {state.bonus});
  });
  for (const auto& [label, member] : {std::pair("hud.reason", &State::crossings),
                                      {"hud.best", &State::best},
                                      {"hud.tied", &State::knots_tied}}) {
    figure_rule(checks, label, [figure = member](const World&, const State& state) {
      return only_if(state.state == Mode::over, {state.*figure});
    });
  }
  const auto while_untying = [&](const char* label, auto count) {
    drawn_rule(checks, label, [count](const World&, const State& state) {
      return is_untying(state) ? std::optional<std::int64_t>(count(state)) : std::nullopt;
    });
  };
  while_untying("beads", [](const State&) { return 1; });
  while_untying("tassel", [](const State&) { return 0; });
  while_untying("next-knot", [](const State&) { return 0; });
  while_untying("crossings", [](const State& state) { return state.crossings > 0; });
  while_untying("hud.hint", [](const State& state) { return runs(state); });
  while_untying("hud.prompt", [](const State& state) { return state.state != Mode::play; });
  checks.picture_rule(
      "the-ring-is-for-keys",
      [](const World&, const State& state, const pp::DrawList& list) -> pp::Problem {
        return pp::Claims().equal("the count of rings", drawn_items(list, "selection").size(),
                                  is_untying(state) && state.state != Mode::demo &&
                                      has_bead(state, state.selected) && !list.view().touch);
      });
  while_untying("hurry", [](const State& state) {
    return state.state == Mode::play && state.clock > 0 && state.clock < 5 * ticks_per_second;
  });
  drawn_rule(checks, "hand", [](const World&, const State& state) {
    return is_untying(state) && state.state == Mode::demo;
  });
  drawn_rule(checks, "hud.time",
             [](const World&, const State& state) { return runs(state) && state.clock > 0; });
  drawn_rule(checks, "hud.title", [](const World&, const State& state) {
    return state.state != Mode::over && !state.paused;
  });
  drawn_rule(checks, "veil",
             [](const World&, const State& state) { return state.state == Mode::over; });
  for (const char* label : {"paper", "hud.sound"}) {
    drawn_rule(checks, label, [](const World&, const State&) { return true; });
  }
  checks.picture_rule("things-are-where-they-are", things_are_where_they_are);
}

}  // namespace

void declare_presentation(Checks& checks) {
  declare_pictures(checks);
  for (const auto& [cue, counter] :
       {std::pair("grab", &State::grabs), {"hint", &State::hints}, {"lowest", &State::records}}) {
    sound_rule(checks, cue,
               [count = counter](const World&, const State& before, const State& after) {
                 return after.*count > before.*count;
               });
  }
  for (const auto& [cue, from] : {std::pair("tie", tie::slide.from), {"drum", tie::tighten.from}}) {
    sound_rule(checks, cue, [tick = from](const World&, const State& before, const State& after) {
      return after.phase == Phase::tie && after.phase_ticks == tick && before.phase_ticks != tick;
    });
  }
  sound_rule(checks, "time-out", [](const World&, const State& before, const State& after) {
    return before.phase != Phase::time_out && after.phase == Phase::time_out;
  });
  checks.sound_rule("sound-is-on-unless-muted",
                    [](const World& world, const State&, const State& after,
                       const pp::Cues& cues) -> pp::Problem {
                      return pp::Claims().equal(
                          "the volume", cues.master_gain,
                          after.heard_input && !after.muted ? world.tuning.volume : 0);
                    });
}

}  // namespace knot
