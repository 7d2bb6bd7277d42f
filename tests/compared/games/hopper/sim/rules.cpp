#include "sim/rules.hpp"

#include <cstdlib>

namespace hopper {
namespace {

constexpr int full_charge = 137;

void leap(const World& world, State& state, const pp::Input& input) {
  if (input.held(pp::Key::space)) {
    ++state.charge;
    return;
  }
  if (state.charge >= full_charge + (world.strict ? 1 : 0)) {
    state.score += world.generous && state.x > 200 ? 2 : 1;
  }
  state.charge = 0;
}

}  // namespace

void advance(const World& world, State& state, const pp::Input& input) {
  if (state.state == Mode::won) {
    if (input.pressed(pp::Key::enter)) {
      state = {.score = world.forgetful && state.round == 2 ? 0 : state.score,
               .round = std::min(state.round + 1, 3)};
    }
    return;
  }
  state.x = std::max(0, state.x + static_cast<int>(steering(input).x) * (world.fast ? 2 : 1));
  leap(world, state, input);
  if (world.three_fingers && input.pointers().size() == 3) {
    state.x = 0;
  }
  if (world.crashes && state.x == 150) {
    std::abort();
  }
  state.state = state.x >= flag_at ? Mode::won : Mode::play;
  if (state.round > 1000) {
    state.round = -1;
  }
}

}  // namespace hopper
