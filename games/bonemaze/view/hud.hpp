#pragma once

#include "view/lettering.hpp"

namespace bonemaze {

inline constexpr double relic_pitch = 21;

/// Health, gold, relics, the map, the buttons and one line of advice.
void draw_hud(const Page& page);

/// The relics held, in rows of `columns` from the centre of the first.
void draw_relics(const Page& page, Vec2 first, int columns, double pitch = relic_pitch);

}  // namespace bonemaze
