#include "view/brush.hpp"

#include "view/washes.hpp"

namespace guardians {

Path rounded(Points points) {
  Path path;
  path.spline({points.begin(), points.size()}, true);
  return path;
}

Path angular(Points points) {
  Path path;
  path.polygon({points.begin(), points.size()});
  return path;
}

Paint pigment(Color color, double repeat) {
  Paint paint = Paint::pattern(pigment_wash(), {0, 0, repeat, repeat});
  paint.color = color;
  return paint;
}

void draw_contour(DrawList& list, const Path& shape, Color line, double width) {
  constexpr double longest_piece = 0.14;
  std::vector<Vec2> points;
  std::vector<pp::Contour> contours;
  shape.flatten(0.012, points, contours);
  for (const pp::Contour& contour : contours) {
    const std::span ring = std::span(points).subspan(contour.first, contour.count);
    double along = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Vec2 from = ring[i];
      const Vec2 to = ring[(i + 1) % ring.size()];
      const Vec2 way = normalized(to - from);
      const int pieces = 1 + static_cast<int>(std::min(distance(from, to) / longest_piece, 12.0));
      std::vector<Vec2> side;
      std::vector<Vec2> other;
      for (int piece = 0; piece <= pieces; ++piece) {
        const Vec2 at = lerp(from, to, 1.0 * piece / pieces);
        const double pressure = 0.5 + 0.5 * pp::sin(7.3 * (along + distance(from, at)) + 1);
        const Vec2 across = perpendicular(way) * width * (0.08 + 1.05 * pressure * pressure);
        side.push_back(at + across);
        other.push_back(at - across);
      }
      side.insert(side.end(), other.rbegin(), other.rend());
      list.fill_polygon(side, pigment(line));
      along += distance(from, to);
    }
  }
}

void paint_inked(DrawList& list, const Path& shape, const Paint& paint, Color line) {
  list.fill(shape, paint.kind == Paint::Kind::solid ? pigment(paint.color) : paint);
  draw_contour(list, shape, line);
}

void brush_stroke(DrawList& list, Vec2 from, Vec2 via, Vec2 to, double width, const Paint& paint) {
  const Vec2 across = perpendicular(normalized(to - from)) * width;
  list.fill(Path()
                .move_to(from + across * 0.3)
                .quad_to(via + across * 0.75, to)
                .quad_to(via - across * 0.75, from - across * 0.3)
                .close(),
            paint);
}

void draw_curl(DrawList& list, Vec2 centre, double radius, double turn, Color color, double width) {
  constexpr int points = 14;
  Path spiral;
  for (int i = 0; i < points; ++i) {
    spiral.line_to(centre + pp::direction(turn + 0.62 * i) * radius * (1 - 0.85 * i / points));
  }
  list.stroke(spiral, color, {.width = width, .join = pp::Join::bevel});
}

void draw_glow(DrawList& list, Vec2 centre, double radius, Color color) {
  list.sprite(glow_wash(), Rect::around(centre, {2 * radius, 2 * radius}),
              {.sampling = pp::Sampling::smooth, .tint = color});
}

Path flame_shape(Vec2 foot, double width, double height, double lean) {
  const double half = width / 2;
  Path path;
  path.move_to(foot)
      .cubic_to(foot + Vec2{-1.9 * half, -0.1 * height},
                foot + Vec2{-0.3 * half - lean, -0.6 * height}, foot + Vec2{lean, -height})
      .cubic_to(foot + Vec2{0.5 * half - lean, -0.6 * height},
                foot + Vec2{1.9 * half, -0.1 * height}, foot);
  return path;
}

}  // namespace guardians
