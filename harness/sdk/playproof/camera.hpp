#pragma once

#include <array>
#include <variant>

#include "playproof/vec2.hpp"

namespace playproof {

/// `camera X Y ZOOM`: the point to put at the window's centre, and how much to magnify.
struct FlatCamera {
  Vec2 centre;
  double zoom = 1;
};

/// `camera EX EY EZ TX TY TZ`: where to look from, and at what.
struct SpaceCamera {
  std::array<double, 3> eye{};
  std::array<double, 3> target{};
};

/// A tape's override of the game's own camera; the first alternative leaves it alone.
using DebugCamera = std::variant<std::monostate, FlatCamera, SpaceCamera>;

}  // namespace playproof
