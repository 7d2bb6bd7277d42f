#include "render/stroker.hpp"

namespace playproof::render {
namespace {

/// In half widths, as on an HTML canvas. A longer point is cut off.
constexpr double miter_limit = 10;
constexpr double most_pieces_in_a_fan = 64;

}  // namespace

Stroker::Stroker(const Stroke& style, double tolerance, std::vector<Vec2>& triangles)
    : style_(style), half_width_(style.width / 2), tolerance_(tolerance), triangles_(triangles) {}

void Stroker::add(std::span<const Vec2> line, bool closed) {
  const auto same = [least = tolerance_ * 1e-3](Vec2 a, Vec2 b) {
    return dot(a - b, a - b) <= least * least;
  };
  points_.assign(line.begin(), line.end());
  points_.erase(std::unique(points_.begin(), points_.end(), same), points_.end());
  if (closed && points_.size() > 1 && same(points_.front(), points_.back())) {
    points_.pop_back();
  }
  const std::size_t count = points_.size();
  if (count == 1) {
    cap(points_[0], {1, 0});
    cap(points_[0], {-1, 0});
  }
  if (count < 2) {
    return;
  }
  const Joint first = joint_at(0, closed);
  Vec2 start = first.leaving;
  for (std::size_t i = 1; i < (closed ? count + 1 : count); ++i) {
    const Joint end = i == count ? first : joint_at(i, closed);
    const Vec2 from = points_[i - 1];
    const Vec2 to = points_[i % count];
    triangles_.insert(triangles_.end(), {from + start, from - start, to - end.arriving,
                                         from + start, to - end.arriving, to + end.arriving});
    start = end.leaving;
  }
}

Stroker::Joint Stroker::joint_at(std::size_t index, bool closed) {
  const std::size_t count = points_.size();
  const Vec2 at = points_[index];
  const Vec2 before = at - points_[(index + count - 1) % count];
  const Vec2 after = points_[(index + 1) % count] - at;
  if (closed || (index > 0 && index + 1 < count)) {
    return join(at, before, after);
  }
  const Vec2 along = normalized(index == 0 ? after : before);
  cap(at, index == 0 ? -along : along);
  const Vec2 side = perpendicular(along) * half_width_;
  return {side, side};
}

Stroker::Joint Stroker::join(Vec2 at, Vec2 before, Vec2 after) {
  const Vec2 in = normalized(before);
  const Vec2 out = normalized(after);
  const Joint sides{perpendicular(in) * half_width_, perpendicular(out) * half_width_};
  const double straightness = 1 + dot(in, out);
  const Vec2 miter = (sides.arriving + sides.leaving) / std::max(straightness, 1e-9);
  // On a gentle curve the segments share their corners, and need no join.
  const double set_back = std::fabs(dot(miter, in));
  if (straightness > 1 && length(miter) - half_width_ < tolerance_ &&
      4 * set_back * set_back < std::min(dot(before, before), dot(after, after))) {
    return {miter, miter};
  }
  const double outside = cross(in, out) > 0 ? -1 : 1;
  const Vec2 from = sides.arriving * outside;
  const Vec2 to = sides.leaving * outside;
  if (style_.join == Join::round) {
    fan(at - from, at, from, to, -outside * std::fabs(atan2(cross(in, out), dot(in, out))));
    return sides;
  }
  triangles_.insert(triangles_.end(), {at - from, at + from, at + to});
  if (style_.join == Join::miter && straightness * miter_limit * miter_limit >= 2) {
    triangles_.insert(triangles_.end(), {at + from, at + miter * outside, at + to});
  }
  return sides;
}

void Stroker::cap(Vec2 at, Vec2 outward) {
  const Vec2 side = perpendicular(outward) * half_width_;
  if (style_.cap == Cap::round) {
    fan(at + side, at, -side, side, pi);
  } else if (style_.cap == Cap::square) {
    const Vec2 end = at + outward * half_width_;
    triangles_.insert(triangles_.end(),
                      {at + side, at - side, end - side, at + side, end - side, end + side});
  }
}

void Stroker::fan(Vec2 hub, Vec2 centre, Vec2 from, Vec2 to, double turn) {
  const double wanted = std::ceil(std::fabs(turn) / std::sqrt(8 * tolerance_ / half_width_));
  const int pieces = static_cast<int>(std::clamp(wanted, 1.0, most_pieces_in_a_fan));
  const Vec2 step = direction(turn / pieces);
  for (int i = 1; i <= pieces; ++i) {
    const Vec2 next = i == pieces ? to : from * step.x + perpendicular(from) * step.y;
    triangles_.insert(triangles_.end(), {hub, centre + from, centre + next});
    from = next;
  }
}

}  // namespace playproof::render
