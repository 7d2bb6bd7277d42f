#include <csignal>

#include "../walker.hpp"

namespace crashing {
namespace {

[[gnu::noinline]] void fall_over(walker::State& state) {
  static_cast<void>(std::raise(SIGSEGV));
  state.x = 0;
}

/// Crashes on the third point.
struct Crashing : walker::Walker {
  static constexpr std::string_view name = "crashing";

  static void step(const World& world, State& state, const playproof::Input& input) {
    Walker::step(world, state, input);
    if (state.score == 3) {
      fall_over(state);
    }
  }
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Crashing>();
}

}  // namespace crashing
