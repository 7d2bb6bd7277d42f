#pragma once

#include "playproof/input.hpp"

#include "sim/state.hpp"

namespace aquaris {

/// One tick of input, as this game understands it.
struct Intent {
  /// A unit vector, or zero.
  pp::Vec2 move;
  bool attack = false;
  bool relic = false;
};

Intent read_intent(const pp::Input& input);
pp::Controls controls();

}  // namespace aquaris
