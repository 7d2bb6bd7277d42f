#include "playproof/path.hpp"

namespace playproof {
namespace {

constexpr double most_pieces_in_a_curve = 128;

void flatten_cubic(Vec2 a, Vec2 b, Vec2 c, Vec2 d, double tolerance, std::vector<Vec2>& points) {
  // Wang's formula: enough equal steps to keep within the tolerance.
  const double bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
  const double wanted = std::ceil(std::sqrt(0.75 * bend / tolerance));
  const int pieces = wanted > 1 ? static_cast<int>(std::min(wanted, most_pieces_in_a_curve)) : 1;
  for (int i = 1; i < pieces; ++i) {
    const double t = static_cast<double>(i) / pieces;
    const double u = 1 - t;
    points.push_back(a * (u * u * u) + b * (3 * u * u * t) + c * (3 * u * t * t) + d * (t * t * t));
  }
  points.push_back(d);
}

}  // namespace

Path& Path::move_to(Vec2 point) {
  steps_.push_back({Verb::move, point});
  return *this;
}

Path& Path::line_to(Vec2 point) {
  steps_.push_back({empty() ? Verb::move : Verb::line, point});
  return *this;
}

Path& Path::quad_to(Vec2 control, Vec2 end) {
  const Vec2 start = empty() ? control : steps_.back().end;
  return cubic_to(lerp(start, control, 2.0 / 3), lerp(end, control, 2.0 / 3), end);
}

Path& Path::cubic_to(Vec2 first_control, Vec2 second_control, Vec2 end) {
  if (empty()) {
    move_to(first_control);
  }
  steps_.push_back({Verb::cubic, end, first_control, second_control});
  return *this;
}

Path& Path::arc(Vec2 centre, double radius, double from, double to) {
  const Vec2 start = centre + direction(from) * radius;
  if (!empty() && steps_.back().verb == Verb::close) {
    move_to(start);
  } else {
    line_to(start);
  }
  trace_arc({{radius, 0}, {0, radius}, centre}, from, to);
  return *this;
}

void Path::trace_arc(const Affine& circle, double from, double to) {
  const double sweep = std::clamp(to - from, -tau, tau);
  if (!(std::fabs(sweep) > 0)) {
    return;
  }
  const int pieces = std::max(1, static_cast<int>(std::ceil(std::fabs(sweep) / (pi / 2) - 1e-9)));
  const Vec2 quarter = direction(sweep / pieces / 4);
  const double handle = 4.0 / 3 * quarter.y / quarter.x;
  Vec2 start = direction(from);
  for (int i = 1; i <= pieces; ++i) {
    const Vec2 end = direction(from + sweep * i / pieces);
    cubic_to(circle * (start + perpendicular(start) * handle),
             circle * (end - perpendicular(end) * handle), circle * end);
    start = end;
  }
}

Path& Path::close() {
  const auto start = std::find_if(steps_.rbegin(), steps_.rend(),
                                  [](const Step& step) { return step.verb == Verb::move; });
  if (start != steps_.rend()) {
    steps_.push_back({Verb::close, start->end});
  }
  return *this;
}

Path& Path::rect(Rect box, double corner_radius) {
  const double radius = std::min({corner_radius, box.width / 2, box.height / 2});
  if (radius <= 0) {
    move_to({box.x, box.y}).line_to({box.right(), box.y});
    return line_to({box.right(), box.bottom()}).line_to({box.x, box.bottom()}).close();
  }
  const Rect inner = box.grown(-radius);
  move_to({inner.x, box.y});
  arc({inner.right(), inner.y}, radius, -pi / 2, 0);
  arc({inner.right(), inner.bottom()}, radius, 0, pi / 2);
  arc({inner.x, inner.bottom()}, radius, pi / 2, pi);
  return arc({inner.x, inner.y}, radius, pi, 1.5 * pi).close();
}

Path& Path::circle(Vec2 centre, double radius) {
  return ellipse(centre, {radius, radius});
}

Path& Path::ellipse(Vec2 centre, Vec2 radii, double turn) {
  const Vec2 along = direction(turn);
  move_to(centre + along * radii.x);
  trace_arc({along * radii.x, perpendicular(along) * radii.y, centre}, 0, tau);
  return close();
}

Path& Path::polyline(std::span<const Vec2> points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    steps_.push_back({i == 0 ? Verb::move : Verb::line, points[i]});
  }
  return *this;
}

Path& Path::polygon(std::span<const Vec2> points) {
  return points.empty() ? *this : polyline(points).close();
}

Path& Path::spline(std::span<const Vec2> points, bool closed) {
  const int count = static_cast<int>(points.size());
  if (count == 0) {
    return *this;
  }
  const auto at = [&](int i) {
    return points[closed ? (i + count) % count : std::clamp(i, 0, count - 1)];
  };
  move_to(at(0));
  for (int i = 0; i < (closed ? count : count - 1); ++i) {
    cubic_to(at(i) + (at(i + 1) - at(i - 1)) / 6, at(i + 1) - (at(i + 2) - at(i)) / 6, at(i + 1));
  }
  return closed ? close() : *this;
}

void Path::flatten(double tolerance, std::vector<Vec2>& points,
                   std::vector<Contour>& contours) const {
  bool open = false;
  Vec2 pen;
  for (const Step& step : steps_) {
    const bool draws = step.verb == Verb::line || step.verb == Verb::cubic;
    if (draws && !open) {
      contours.push_back({static_cast<std::uint32_t>(points.size())});
      points.push_back(pen);
    }
    if (step.verb == Verb::line) {
      points.push_back(step.end);
    } else if (step.verb == Verb::cubic) {
      flatten_cubic(pen, step.first_control, step.second_control, step.end, tolerance, points);
    } else if (step.verb == Verb::close && open) {
      contours.back().closed = true;
    }
    if (draws) {
      contours.back().count = static_cast<std::uint32_t>(points.size()) - contours.back().first;
    }
    open = draws;
    pen = step.end;
  }
}

}  // namespace playproof
