#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "playproof/plane.hpp"

namespace playproof {

/// A run of points within a longer list, joined by straight lines.
struct Contour {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  bool closed = false;
};

/// An outline, built as on an HTML canvas. Angles are radians from +x toward +y.
///
///     Path().move_to(tip).quad_to(bulge, foot).line_to(heel).close()
class Path {
 public:
  Path& move_to(Vec2 point);
  /// On an empty path, this and the curves start at their first point.
  Path& line_to(Vec2 point);
  Path& quad_to(Vec2 control, Vec2 end);
  Path& cubic_to(Vec2 first_control, Vec2 second_control, Vec2 end);
  /// Joined by a line to what came before. It runs backward if `to` is less than `from`.
  Path& arc(Vec2 centre, double radius, double from, double to);
  Path& close();

  // Each of these adds a contour of its own.
  Path& rect(Rect box, double corner_radius = 0);
  Path& circle(Vec2 centre, double radius);
  Path& ellipse(Vec2 centre, Vec2 radii, double turn = 0);
  Path& polyline(std::span<const Vec2> points);
  Path& polygon(std::span<const Vec2> points);
  /// A smooth curve through every point (a Catmull-Rom spline).
  Path& spline(std::span<const Vec2> points, bool closed = false);

  bool empty() const { return steps_.empty(); }
  /// Keeps the memory, so one Path can serve a whole loop.
  void clear() { steps_.clear(); }

  /// Appends the path as straight lines that stray at most `tolerance` from its curves.
  void flatten(double tolerance, std::vector<Vec2>& points, std::vector<Contour>& contours) const;

 private:
  enum class Verb : std::uint8_t { move, line, cubic, close };
  struct Step {
    Verb verb;
    Vec2 end;
    Vec2 first_control;
    Vec2 second_control;
  };

  void trace_arc(const Affine& circle, double from, double to);

  std::vector<Step> steps_;
};

}  // namespace playproof
