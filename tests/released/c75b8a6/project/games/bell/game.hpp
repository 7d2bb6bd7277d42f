#pragma once

#include "playproof/adapter.hpp"
#include "playproof/assets.hpp"
#include "playproof/claims.hpp"
#include "playproof/drawn.hpp"
#include "playproof/figure.hpp"
#include "playproof/goal.hpp"
#include "playproof/model.hpp"
#include "playproof/quaternion.hpp"
#include "playproof/rules.hpp"
#include "playproof/ticks.hpp"
#include "playproof/touch.hpp"

#include "sim/rules.hpp"

namespace bell {

struct Bell {
  using World = bell::World;
  using State = bell::State;
  static constexpr std::string_view name = "bell";
  static constexpr auto step = ring;

  static pp::Controls controls() { return {.keys = {pp::Key::space, pp::Key::p, pp::Key::r}}; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }
  static std::vector<pp::AssetNeed> assets() { return {{"ringer", {"wait"}, {"hand", "crown"}}}; }

  static void draw(const World& /*world*/, const State& state, const pp::View& /*view*/,
                   pp::DrawList& list) {
    list.clear(pp::rgb(0x203040));
    list.begin_scene({.eye = {0, 1, 4}, .target = {0, 0.8, 0}});
    pp::Figure ringer(list.model("ringer"), {});
    ringer.loop("wait", 0.4);
    list.figure("ringer", ringer);
    list.text("rings", std::to_string(state.rings), {8, 12}, {});
  }

  static void sound(const World& /*world*/, const State& before, const State& after,
                    pp::Cues& cues) {
    if (after.rings > before.rings) {
      cues.play("ding", {.hz = pp::note_hz(81)});
    }
  }

  static void declare_cheats(pp::Checks<World, State>& checks) {
    checks.cheat("pause", "", [](const World&, State& state, const auto&) { state.paused = true; });
  }

  static void declare_checks(pp::Checks<World, State>& checks) {
    declare_cheats(checks);
    restart_rule(
        checks, "a-restart-keeps-the-best",
        [](const World&, const State& was, const State& is) { return is.rings < was.rings; },
        [](const World&, const State&) { return State(); },
        {.keeps = {"best"}, .resets = {"rings"}, .varies = {"paused"}});
    input_rule(checks, "in-a-pause", [](const World&, const State& state) { return state.paused; },
               {{.keys = {pp::Key::p}, .changes = {"paused"}}});
    figure_rule(checks, "rings",
                [](const World&, const State& state) { return pp::only_if(true, {state.rings}); });
    drawn_rule(checks, "ringer", [](const World&, const State&) { return 1; });
    sound_rule(checks, "ding", [](const World&, const State& was, const State& is) {
      return is.rings > was.rings;
    });
    earned_rule(checks, "best-is-kept",
                [](const World&, const State& state) { return state.best; });
    checks.step_rule("a-pause-holds",
                     [](const World&, const State& was, const State& is, const pp::Input&) {
                       return pp::Problem(pp::Claims().equal("the rings", was.paused ? is.rings : 0,
                                                             was.paused ? was.rings : 0));
                     });
    checks.picture_rule("one-count", [](const World&, const State&, const pp::DrawList& list) {
      return drawn_items(list, "rings").size() == 1 ? pp::Problem() : pp::Problem("it is not one");
    });
    checks.ending("it-goes-on", 60, [](const World&, const State& state) { return !state.paused; });
  }

  static void declare_search(pp::Search<World, State>& search) {
    search.goal({.name = "three"},
                [](const World&, const State& state) { return state.rings == 3; });
  }
};

}  // namespace bell
