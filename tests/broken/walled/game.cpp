#include "../walker.hpp"

namespace walled {
namespace {

/// An unseen wall stands short of the flag, and a place that should be out of bounds is not.
struct Walled : walker::Walker {
  static constexpr std::string_view name = "walled";

  static void step(const World& world, State& state, const playproof::Input& input) {
    Walker::step(world, state, input);
    state.x = std::min(state.x, world.tuning.flag - 5);
  }

  static void declare_search(playproof::Search<World, State>& search) {
    search.target(
        {.name = "flag"}, {search.world().tuning.flag, 0},
        [](const World& world, const State& state) { return state.x >= world.tuning.flag; });
    search.goal({.name = "score"},
                [](const World&, const State& state) { return state.score > 0; });
    search.goal({.name = "trespass", .forbidden = true},
                [](const World&, const State& state) { return state.x > 20; });
    search.position([](const World&, const State& state, int) {
      return playproof::Vec2{state.x, 0};
    });
  }
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Walled>();
}

}  // namespace walled
