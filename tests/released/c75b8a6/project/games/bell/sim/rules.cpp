#include "sim/rules.hpp"

#include <algorithm>

namespace bell {

void ring(const World& /*world*/, State& state, const pp::Input& input) {
  if (!state.paused && input.pressed(pp::Key::r)) {
    state.rings = 0;
  } else if (!state.paused && input.pressed(pp::Key::space) && state.rings < 9) {
    state.rings += 1;
    state.best = std::max(state.best, state.rings);
  }
  state.paused = state.paused != input.pressed(pp::Key::p);
}

}  // namespace bell
