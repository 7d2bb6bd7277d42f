#pragma once

#include "sim/controls.hpp"

namespace bonemaze {

/// What the demo's player does now. It sees only what is on the screen, looks no tick ahead and
/// remembers nothing: it steps out of shapes, a little late, and otherwise walks at what is
/// nearest.
Intent reflex(const Tuning& tuning, const State& state);

}  // namespace bonemaze
