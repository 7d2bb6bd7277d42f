#pragma once

#include <fmt/core.h>

#include "playproof/adapter.hpp"
#include "playproof/draw_list.hpp"

// A tiny game with nothing wrong with it. Each broken game derives from it and spoils one part.
namespace walker {

namespace pp = playproof;

struct Tuning {
  double speed = 0.25;
  double wall = 40;
  double flag = 30;
  double size = 8;
};
PLAYPROOF_FIELDS(Tuning, speed, wall, flag, size)

struct World {
  Tuning tuning;
};

struct State {
  double x = 0;
  /// Up to three, taken by pressing Space at the flag.
  int score = 0;
};
PLAYPROOF_FIELDS(State, x, score)

struct Walker {
  using World = walker::World;
  using State = walker::State;

  static pp::Controls controls() {
    return {.keys = {pp::Key::left, pp::Key::right, pp::Key::space}};
  }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  static void step(const World& world, State& state, const pp::Input& input) {
    state.x = std::clamp(state.x + steering(input).x * world.tuning.speed, 0.0, world.tuning.wall);
    if (state.x >= world.tuning.flag && input.pressed(pp::Key::space)) {
      state.score = std::min(3, state.score + 1);
    }
  }

  static void draw(const World& world, const State& state, const pp::View& /*view*/,
                   pp::DrawList& list) {
    list.clear(pp::rgb(0x203040));
    {
      const auto item = list.label("walker");
      list.fill_circle({20 + 3 * state.x, 60}, world.tuning.size, pp::rgb(0xFFB347));
    }
    list.text("hud.score", fmt::format("Score {}", state.score), {8, 20}, {.size = 14});
  }

  static void declare_checks(pp::Checks<World, State>& checks) {
    checks.tuning_rule("flag-is-inside", [](const World& world, pp::Findings& findings) {
      if (world.tuning.flag > world.tuning.wall) {
        findings.add(fmt::format("the flag at {} is behind the wall", world.tuning.flag));
      }
    });
    checks.invariant("stays-inside", [](const World& world, const State& state) -> pp::Problem {
      if (state.x < 0 || state.x > world.tuning.wall) {
        return fmt::format("the walker is at {}", state.x);
      }
      return {};
    });
    checks.sometimes("scores", [](const World&, const State& state) { return state.score > 0; });
  }

  static void declare_search(pp::Search<World, State>& search) {
    search.goal({.name = "flag"}, [](const World& world, const State& state) {
      return state.x >= world.tuning.flag;
    });
  }
};

}  // namespace walker
