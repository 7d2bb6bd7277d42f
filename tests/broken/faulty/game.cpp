#include <cstdio>

#include "../walker.hpp"

namespace faulty {
namespace {

/// Has a fault for each layer, and prints as it plays.
struct Faulty : walker::Walker {
  static constexpr std::string_view name = "faulty";

  static World make_world(walker::Tuning tuning, const playproof::StageChoice& /*stage*/) {
    std::puts("faulty says hello");
    tuning.wall = 20;
    return {tuning};
  }

  static void step(const World& world, State& state, const playproof::Input& input) {
    Walker::step(world, state, input);
    if (state.x == world.tuning.wall && input.pressed(playproof::Key::space)) {
      state.x += 1;
    }
    if (state.x == 0 && input.window().width == 1) {
      state.x = std::numeric_limits<double>::quiet_NaN();
    }
  }

  static void draw(const World& world, const State& state, const playproof::View& view,
                   playproof::DrawList& list) {
    Walker::draw(world, state, view, list);
    list.text("hud.title", "Faulty", {view.window.width / 2.0, 20}, {.size = 14});
  }
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Faulty>();
}

}  // namespace faulty
