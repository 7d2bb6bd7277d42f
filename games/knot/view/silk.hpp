#pragma once

#include <span>

#include "playproof/draw_list.hpp"

#include "sim/tuning.hpp"

// Lengths in the view are shares of the window's short side, unless a name says otherwise.
namespace knot {

inline constexpr double cord_width = 0.016;
inline constexpr Vec2 shadow_offset{0.004, 0.005};
inline constexpr pp::Color shadow_color = pp::rgb(0x3C281E, 0.18);

struct Silk {
  pp::Color body;
  pp::Color twist;
  pp::Color sheen;
  double width = cord_width;
  /// How far the twist has flowed along the cord, in widths.
  double flow = 0;
};

Silk free_silk(const Tuning& tuning);
Silk tangled_silk(const Tuning& tuning);
/// `from`, with its colours a share of the way to those of `to`.
Silk mix(const Silk& from, const Silk& to, double share);

/// A twisted cord through the points. Its sheen lies on the left, going from first to last.
void draw_cord(pp::DrawList& list, std::span<const Vec2> points, const Silk& silk);

}  // namespace knot
