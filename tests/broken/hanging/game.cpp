#include "../walker.hpp"

namespace hanging {
namespace {

/// Never finishes the step of the third point.
struct Hanging : walker::Walker {
  static constexpr std::string_view name = "hanging";

  static void step(const World& world, State& state, const playproof::Input& input) {
    Walker::step(world, state, input);
    const volatile int& score = state.score;
    while (score == 3) {
    }
  }
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Hanging>();
}

}  // namespace hanging
