#pragma once

#include <array>
#include <vector>

#include "render/frame.hpp"

// A small software rasteriser, so that the picture rules need no GL and agree on every machine.
namespace playproof::render {

/// A triangle on the grid of cells that the window is measured in.
struct ScreenTriangle {
  std::array<Vec2, 3> corners;
  /// At each corner: the texel's x and y over w, 1 over w, and depth. All vary evenly on screen.
  std::array<glm::vec4, 3> values;
  /// Its first vertex, unless it is part of a mesh.
  const FlatVertex* vertex = nullptr;
  /// The mean of its corners', if it is part of a model.
  float alpha = 1;
};

/// What one operation or clip region covers.
struct Footprint {
  std::vector<ScreenTriangle> triangles;
  /// In window pixels.
  Extent extent;
  bool drawn = false;
  /// The area of its triangles, and how much of that lies in the window.
  double area = 0;
  double area_in_window = 0;
};

Footprint footprint_of_piece(const Frame& frame, const Piece& piece, Window grid);
Footprint footprint_of_solid(const Frame& frame, const Drawing::Solid& solid, Window grid);

/// Calls `visit(cell, values)` for each cell whose centre the triangle covers.
template <class Visit>
void scan_triangle(const ScreenTriangle& triangle, Window grid, Visit visit) {
  const auto first_cell = [](double edge, int cells) {
    return static_cast<int>(std::ceil(std::clamp(edge, 0.0, 1.0 * cells) - 0.5));
  };
  std::array<Vec2, 3> by_height = triangle.corners;
  std::ranges::sort(by_height, {}, &Vec2::y);
  const auto [top, middle, bottom] = by_height;
  const Vec2 origin = triangle.corners[0];
  const Affine shares =
      Affine{triangle.corners[1] - origin, triangle.corners[2] - origin, {}}.inverse();
  const auto change_along = [&triangle](Vec2 share) {
    return (triangle.values[1] - triangle.values[0]) * static_cast<float>(share.x) +
           (triangle.values[2] - triangle.values[0]) * static_cast<float>(share.y);
  };
  const glm::vec4 step = change_along(shares.x_axis);
  const int last_row = first_cell(bottom.y, grid.height);
  for (int row = first_cell(top.y, grid.height); row < last_row; ++row) {
    const double y = row + 0.5;
    const auto x_on = [y](Vec2 a, Vec2 b) { return lerp(a.x, b.x, (y - a.y) / (b.y - a.y)); };
    const double long_side = x_on(top, bottom);
    const double short_side = y < middle.y ? x_on(top, middle) : x_on(middle, bottom);
    const int from = first_cell(std::min(long_side, short_side), grid.width);
    const int to = first_cell(std::max(long_side, short_side), grid.width);
    const glm::vec4 start =
        triangle.values[0] + change_along(shares * (Vec2{from + 0.5, y} - origin));
    const std::size_t row_start = static_cast<std::size_t>(row) * grid.width;
    for (int x = from; x < to; ++x) {
      visit(row_start + x, start + step * static_cast<float>(x - from));
    }
  }
}

}  // namespace playproof::render
