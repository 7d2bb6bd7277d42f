#include "../walker.hpp"

namespace hoarding {
namespace {

/// Keeps its stride in a static, where saving and restoring cannot see it.
struct Hoarding : walker::Walker {
  static constexpr std::string_view name = "hoarding";

  static void step(const World& world, State& state, const playproof::Input& input) {
    static int steps_taken = 0;
    if (++steps_taken % 7 != 0) {
      Walker::step(world, state, input);
    }
  }
};

}  // namespace

playproof::Game game() {
  return playproof::make_game<Hoarding>();
}

}  // namespace hoarding
