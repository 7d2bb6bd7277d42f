#include "playproof/paint.hpp"

namespace playproof {
namespace {

Paint gradient_paint(Paint::Kind kind, const Affine& frame, std::vector<Stop> stops) {
  // A gradient of no size shows only what lies past its end.
  if (stops.empty() || cross(frame.x_axis, frame.y_axis) == 0) {
    return stops.empty() ? Color{0, 0, 0, 0} : stops.back().color;
  }
  Paint paint;
  paint.kind = kind;
  paint.placing = frame.inverse();
  paint.stops = std::move(stops);
  return paint;
}

}  // namespace

Paint Paint::linear(Vec2 from, Vec2 to, std::vector<Stop> stops) {
  return gradient_paint(Kind::linear, {to - from, perpendicular(to - from), from},
                        std::move(stops));
}

Paint Paint::radial(Vec2 centre, double radius, std::vector<Stop> stops) {
  return elliptical(centre, {radius, radius}, std::move(stops));
}

Paint Paint::elliptical(Vec2 centre, Vec2 radii, std::vector<Stop> stops) {
  return gradient_paint(Kind::radial, {{radii.x, 0}, {0, radii.y}, centre}, std::move(stops));
}

Paint Paint::pattern(Texture texture, Rect tile, Sampling sampling) {
  if (!texture || tile.width * tile.height == 0) {
    return Color{0, 0, 0, 0};
  }
  Paint paint;
  paint.kind = Kind::texture;
  paint.placing = Affine{{tile.width, 0}, {0, tile.height}, {tile.x, tile.y}}.inverse();
  paint.texture = std::move(texture);
  paint.sampling = sampling;
  paint.repeats = true;
  return paint;
}

}  // namespace playproof
