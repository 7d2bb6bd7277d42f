#pragma once

#include "playproof/scene.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// From above and behind. It fits the whole room into `room_view`; for an upright window, it
/// stretches the picture.
pp::Camera room_camera(pp::Window window);

/// What the HUD leaves free, in window pixels.
pp::Rect room_view(pp::Window window);

/// The four heroes stand in a row across the room, each over its card in a wide window.
pp::Camera lineup_camera(pp::Window window);
Vec2 lineup_place(HeroKind hero, pp::Window window);

}  // namespace bonemaze
