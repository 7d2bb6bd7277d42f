#pragma once

#include <fmt/core.h>

#include "playproof/adapter.hpp"
#include "playproof/camera.hpp"
#include "playproof/checks.hpp"
#include "playproof/color.hpp"
#include "playproof/describe.hpp"
#include "playproof/draw_list.hpp"
#include "playproof/error.hpp"
#include "playproof/foreign.hpp"
#include "playproof/game.hpp"
#include "playproof/input.hpp"
#include "playproof/key.hpp"
#include "playproof/list.hpp"
#include "playproof/math.hpp"
#include "playproof/mesh.hpp"
#include "playproof/paint.hpp"
#include "playproof/path.hpp"
#include "playproof/plane.hpp"
#include "playproof/rig.hpp"
#include "playproof/rng.hpp"
#include "playproof/scene.hpp"
#include "playproof/search.hpp"
#include "playproof/search_likeness.hpp"
#include "playproof/search_moves.hpp"
#include "playproof/sound.hpp"
#include "playproof/space.hpp"
#include "playproof/stage.hpp"
#include "playproof/texture.hpp"
#include "playproof/vec2.hpp"
#include "playproof/view.hpp"
#include "playproof/window.hpp"
#include "playproof/words.hpp"

#include "sim/rules.hpp"

namespace lift {

struct Lift {
  using World = lift::World;
  using State = lift::State;
  static constexpr std::string_view name = "lift";
  static constexpr std::string_view stage_extension = ".txt";
  static constexpr auto step = ride;

  static pp::Controls controls() { return {.keys = {pp::Key::up, pp::Key::down}}; }
  static State init(const World& /*world*/, std::uint32_t seed) { return {.rng = {seed}}; }

  static World make_world(const Tuning& tuning, const pp::StageChoice& stage) {
    return {tuning, pp::to_number(pp::trimmed(stage.chosen.text)).value_or(10)};
  }

  static void draw(const World& /*world*/, const State& state, const pp::View& view,
                   pp::DrawList& list) {
    list.clear(pp::rgb(0x203040));
    const auto item = list.label("car", pp::Visibility{.at_least = 0.5});
    list.fill_rect({20, view.window.height - 20 - state.height, 24, 16}, pp::rgb(0xFFB347));
  }

  static void sound(const World& /*world*/, const State& before, const State& after,
                    pp::Cues& cues) {
    if (before.state != after.state) {
      cues.play("ding", {.hz = pp::note_hz(81)});
    }
  }

  static void declare_checks(pp::Checks<World, State>& checks) {
    checks.rule("has-room", [](const World& world, pp::Findings& findings) {
      if (world.roof <= 0) {
        findings.add("the roof is on the ground");
      }
    });
    checks.invariant("under-the-roof", [](const World& world, const State& state) {
      return state.height > world.roof ? pp::Problem(fmt::format("at {}", state.height))
                                       : pp::Problem();
    });
    checks.sometimes("arrives", [](const World&, const State& state) { return state.score > 0; });
    checks.cheat("height", "HEIGHT",
                 [](const World& world, State& state, const pp::CheatArguments& words) {
                   state.height = words.number(0, 0, world.roof);
                 });
  }

  static void declare_search(pp::Search<World, State>& search) {
    search.goal(pp::Goal{.name = "top"},
                [](const World&, const State& state) { return state.score > 0; });
    search.goal({.name = "half"}, [](const World& world, const State& state) {
      return 2 * state.height > world.roof;
    });
    search.alike(
        [](const World&, const State& state, pp::Likeness& like) { like.near(state.height, 2); });
    search.moves([](const World&, const State&, pp::Moves& moves) {
      moves.hold(pp::Key::up);
      moves.hold(pp::Key::down);
    });
    search.position([](const World&, const State& state, int) {
      return pp::Vec2{0, -state.height};
    });
  }
};

}  // namespace lift
