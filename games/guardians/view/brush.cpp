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

void paint_inked(DrawList& list, const Path& shape, const Paint& paint, Color line) {
  list.fill(shape, paint);
  list.stroke(shape, line, {.width = outline_width, .join = pp::Join::bevel});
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
