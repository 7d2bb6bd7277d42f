#pragma once

#include <vector>

#include "playproof/draw_list.hpp"

#include "sim/state.hpp"

namespace bonemaze {

/// One flat shape of an icon, on a grid that runs from -10 to 10 with +y down. With no `width` it
/// is a polygon; with one it is a line through the points, or a disc if there is only one.
struct IconPart {
  std::uint32_t color;
  std::vector<Vec2> points;
  double width = 0;
};
using Icon = std::vector<IconPart>;

const Icon& icon_of(Reward reward);
const Icon& icon_of(Relic relic);
/// The hero's skill.
const Icon& icon_of(HeroKind hero);
const Icon& roll_icon();
const Icon& potion_icon();
pp::Color color_of(Reward reward);

void draw_icon(pp::DrawList& list, const Icon& icon, Vec2 at, double radius);
/// The icon on a dark disc with a coloured rim.
void draw_medallion(pp::DrawList& list, const Icon& icon, Vec2 at, double radius, pp::Color rim);

}  // namespace bonemaze
