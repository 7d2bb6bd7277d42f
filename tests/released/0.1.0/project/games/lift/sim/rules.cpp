#include "sim/rules.hpp"

namespace lift {

void ride(const World& world, State& state, const pp::Input& input) {
  state.height = std::clamp(state.height - steering(input).y * world.tuning.speed, 0.0, world.roof);
  if (state.height == world.roof && state.state == Mode::riding) {
    state.state = Mode::arrived;
    state.score = 1 + state.rng.below(9);
    state.stops.push_back({0, state.height});
  }
}

}  // namespace lift
