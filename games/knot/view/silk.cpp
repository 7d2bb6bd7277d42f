#include "view/silk.hpp"

namespace knot {
namespace {

// In widths of the cord.
constexpr double twist_pitch = 0.9;
constexpr double twist_lean = 0.35;
constexpr double twist_thickness = 0.22;
constexpr double sheen_thickness = 0.18;
constexpr double sheen_across = -0.22;

pp::Path twist_of(std::span<const Vec2> points, const Silk& silk) {
  const double pitch = twist_pitch * silk.width;
  pp::Path strokes;
  double next = std::fmod(silk.flow * silk.width, pitch);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const double run = distance(points[i - 1], points[i]);
    const Vec2 along = normalized(points[i] - points[i - 1]);
    const Vec2 half = (along * twist_lean + perpendicular(along) * 0.5) * silk.width;
    while (next < run) {
      const Vec2 middle = points[i - 1] + along * next;
      strokes.move_to(middle - half).line_to(middle + half);
      next += pitch;
    }
    next -= run;
  }
  return strokes;
}

pp::Path sheen_of(std::span<const Vec2> points, const Silk& silk) {
  pp::Path line;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 along = points[std::min(i + 1, points.size() - 1)] - points[i == 0 ? 0 : i - 1];
    line.line_to(points[i] + perpendicular(normalized(along)) * (sheen_across * silk.width));
  }
  return line;
}

}  // namespace

Silk free_silk(const Tuning& tuning) {
  return {tuning.cord_color, tuning.cord_dark, faded(tuning.cord_light, 0.5)};
}

Silk tangled_silk(const Tuning& tuning) {
  return {tuning.tangled_color, tuning.tangled_dark, faded(tuning.cord_light, 0.2)};
}

Silk mix(const Silk& from, const Silk& to, double share) {
  return {mix(from.body, to.body, share), mix(from.twist, to.twist, share),
          mix(from.sheen, to.sheen, share), from.width, from.flow};
}

void draw_cord(pp::DrawList& list, std::span<const Vec2> points, const Silk& silk) {
  pp::Path path;
  path.polyline(points);
  const pp::Stroke body{.width = silk.width, .cap = pp::Cap::round};
  {
    const auto shifted = list.save();
    list.translate(shadow_offset);
    list.stroke(path, shadow_color, body);
  }
  list.stroke(path, silk.body, body);
  list.stroke(twist_of(points, silk), silk.twist, {.width = twist_thickness * silk.width});
  list.stroke(sheen_of(points, silk), silk.sheen,
              {.width = sheen_thickness * silk.width, .cap = pp::Cap::round});
}

}  // namespace knot
