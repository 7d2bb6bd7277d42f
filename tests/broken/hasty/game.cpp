#include "../walker.hpp"

namespace hasty {
namespace {

namespace pp = playproof;

/// A point is lost at once unless Space is pressed on every tick, which no person can do.
struct Hasty : walker::Walker {
  static constexpr std::string_view name = "hasty";

  static void step(const World& world, State& state, const pp::Input& input) {
    Walker::step(world, state, input);
    state.score = input.pressed(pp::Key::space) ? state.score : 0;
  }

  static void declare_search(pp::Search<World, State>& search) {
    search.goal(
        {.name = "flag", .human = pp::HumanRoute()},
        [](const World& world, const State& state) { return state.x >= world.tuning.flag; });
    search.goal({.name = "drum-roll", .human = pp::HumanRoute()},
                [](const World&, const State& state) { return state.score == 3; });
    search.moves([](const World&, const State&, pp::Moves& moves) {
      moves.hold(pp::Key::right);
      moves.press(pp::Key::space);
    });
    search.alike([](const World&, const State& state, pp::Likeness& like) {
      like.exact(state.score);
      like.near(state.x, 1);
    });
  }
};

}  // namespace

pp::Game game() {
  return pp::make_game<Hasty>();
}

}  // namespace hasty
