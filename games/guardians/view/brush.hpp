#pragma once

#include <initializer_list>

#include "playproof/draw_list.hpp"

#include "view/passes.hpp"

// The marks that every picture of the game is made of.
namespace guardians {

using pp::DrawList;
using pp::Paint;
using pp::Path;
using pp::Rect;
using pp::Vec2;
using Points = std::initializer_list<Vec2>;

inline constexpr double outline_width = 0.035;

/// From 0 to 1, and always the same for one place and `salt`.
constexpr double scatter(int x, int y, int salt = 0) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U ^
                       static_cast<std::uint32_t>(y) * 0x85EBCA77U ^
                       static_cast<std::uint32_t>(salt) * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 12U) * 0x297A2D39U;
  return (bits >> 8U) / 16777216.0;
}

/// What is left after the whole number, for things that go round and round.
inline double cycle(double turns) {
  return turns - std::floor(turns);
}

/// A smooth closed outline through the points.
Path rounded(Points points);
Path angular(Points points);

/// A colour as a brush lays it, with a grain that repeats after so many units.
Paint pigment(Color color, double repeat = 1.7);

/// Draws round a shape as a brush does: it swells, and now and then lifts off.
void draw_contour(DrawList& list, const Path& shape, Color line, double width = outline_width);

/// Fills a shape and draws round it.
void paint_inked(DrawList& list, const Path& shape, const Paint& paint, Color line = ink);
/// One stroke of a brush, bending toward `via`: it lands, swells and lifts off to a point.
void brush_stroke(DrawList& list, Vec2 from, Vec2 via, Vec2 to, double width, const Paint& paint);
/// A spiral, as on clouds and manes. `turn` is where its outer end lies.
void draw_curl(DrawList& list, Vec2 centre, double radius, double turn, Color color, double width);
void draw_glow(DrawList& list, Vec2 centre, double radius, Color color);
/// A tongue of flame, whose tip leans by `lean`.
Path flame_shape(Vec2 foot, double width, double height, double lean);

}  // namespace guardians
