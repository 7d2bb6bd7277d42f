#pragma once

#include <span>
#include <vector>

#include "playproof/paint.hpp"
#include "playproof/path.hpp"

namespace playproof::render {

/// Appends triangles, three corners each, that cover the inside of some contours exactly once.
/// Contours may cross themselves and each other. Every point must be finite.
void triangulate(std::span<const Vec2> points, std::span<const Contour> contours, FillRule rule,
                 std::vector<Vec2>& triangles);

}  // namespace playproof::render
