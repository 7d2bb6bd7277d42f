#pragma once

#include "playproof/scene.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// From above and behind. A wide window sees the whole room; a tall one follows the hero a little,
/// and keeps every door in sight.
pp::Camera room_camera(const State& state, pp::Window window);

/// The four heroes stand in a row across the room, each over its card in a wide window.
pp::Camera lineup_camera(pp::Window window);
Vec2 lineup_place(HeroKind hero, pp::Window window);

}  // namespace bonemaze
