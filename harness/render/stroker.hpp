#pragma once

#include <span>
#include <vector>

#include "playproof/paint.hpp"

namespace playproof::render {

/// Turns lines into triangles, three corners each, which may overlap.
class Stroker {
 public:
  /// Round caps and joins stray at most `tolerance` from a circle.
  Stroker(const Stroke& style, double tolerance, std::vector<Vec2>& triangles);

  void add(std::span<const Vec2> line, bool closed);

 private:
  /// From the middle of the stroke to one side, where a segment ends and where the next begins.
  struct Joint {
    Vec2 arriving;
    Vec2 leaving;
  };

  Joint joint_at(std::size_t index, bool closed);
  Joint join(Vec2 at, Vec2 before, Vec2 after);
  void cap(Vec2 at, Vec2 outward);
  void fan(Vec2 hub, Vec2 centre, Vec2 from, Vec2 to, double turn);

  Stroke style_;
  double half_width_;
  double tolerance_;
  std::vector<Vec2>& triangles_;
  std::vector<Vec2> points_;
};

}  // namespace playproof::render
