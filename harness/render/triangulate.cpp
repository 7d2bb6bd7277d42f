#include "render/triangulate.hpp"

namespace playproof::render {
namespace {

/// Convex: it always turns the same way, and goes round once.
bool is_convex(std::span<const Vec2> ring) {
  bool turns_left = false;
  bool turns_right = false;
  int reversals = 0;
  double heading = 0;
  Vec2 previous;
  for (std::size_t i = 0; i < ring.size() + 2; ++i) {
    const Vec2 side = ring[(i + 1) % ring.size()] - ring[i % ring.size()];
    if (dot(side, side) < 1e-18) {
      continue;
    }
    const double turn = cross(previous, side);
    const double noise = 1e-9 * (dot(side, side) + dot(previous, previous));
    turns_left = turns_left || turn < -noise;
    turns_right = turns_right || turn > noise;
    if (std::fabs(turn) <= noise && dot(previous, side) < 0) {
      return false;
    }
    if (i < ring.size() && std::fabs(side.x) > 1e-9) {
      reversals += side.x * heading < 0 ? 1 : 0;
      heading = side.x;
    }
    previous = side;
  }
  return !(turns_left && turns_right) && reversals <= 2;
}

/// Sweeps down the outline, cutting its inside into trapezoids with level tops and bottoms. A
/// trapezoid goes on for as long as the same two edges bound it.
class Sweep {
 public:
  Sweep(FillRule rule, std::vector<Vec2>& triangles) : rule_(rule), triangles_(triangles) {}

  void add(std::span<const Vec2> ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Vec2 from = ring[i];
      const Vec2 to = ring[(i + 1) % ring.size()];
      if (from.y != to.y) {
        edges_.push_back(from.y < to.y ? Edge{from, to, 1} : Edge{to, from, -1});
      }
      levels_.push_back(from.y);
    }
  }

  void run() {
    std::ranges::stable_sort(edges_, {}, [](const Edge& edge) { return edge.top.y; });
    std::ranges::sort(levels_);
    levels_.erase(std::unique(levels_.begin(), levels_.end()), levels_.end());
    auto waiting = edges_.begin();
    for (std::size_t i = 0; i < levels_.size(); ++i) {
      retire(levels_[i]);
      for (; waiting != edges_.end() && waiting->top.y <= levels_[i]; ++waiting) {
        active_.push_back(&*waiting);
      }
      if (i + 1 < levels_.size()) {
        cross_band(levels_[i], levels_[i + 1]);
      }
    }
  }

 private:
  struct Edge {
    Vec2 top;
    Vec2 bottom;
    int winding;
    /// The right side of the trapezoid that this edge is the left side of, and where that began.
    const Edge* partner = nullptr;
    double since = 0;

    double x_at(double y) const { return lerp(top.x, bottom.x, (y - top.y) / (bottom.y - top.y)); }
  };

  /// Crossings closer together than this share of a band are taken as one.
  static constexpr double finest_share = 1.0 / 256;

  void retire(double y) {
    for (Edge* edge : active_) {
      if (edge->bottom.y <= y) {
        pair(*edge, nullptr, y);
      }
    }
    std::erase_if(active_, [y](const Edge* edge) { return edge->bottom.y <= y; });
  }

  void cross_band(double top, double bottom) {
    const double finest = (bottom - top) * finest_share;
    double y = top;
    while (y < bottom) {
      const double just_below = std::min(bottom, std::max(y + finest, std::nextafter(y, bottom)));
      sort_at(just_below);
      pair_edges(y);
      y = next_crossing(just_below, bottom);
    }
  }

  /// An insertion sort, as the order seldom changes.
  void sort_at(double y) {
    for (std::size_t i = 1; i < active_.size(); ++i) {
      const double x = active_[i]->x_at(y);
      for (std::size_t j = i; j > 0 && active_[j - 1]->x_at(y) > x; --j) {
        std::swap(active_[j - 1], active_[j]);
      }
    }
  }

  double next_crossing(double top, double bottom) const {
    double first = bottom;
    for (std::size_t i = 1; i < active_.size(); ++i) {
      const double gap_below = active_[i]->x_at(bottom) - active_[i - 1]->x_at(bottom);
      if (gap_below < -1e-9) {
        const double gap = active_[i]->x_at(top) - active_[i - 1]->x_at(top);
        first = std::min(first, lerp(top, bottom, gap / (gap - gap_below)));
      }
    }
    return std::max(first, top);
  }

  void pair_edges(double y) {
    int winding = 0;
    Edge* left = nullptr;
    for (Edge* edge : active_) {
      winding += edge->winding;
      if (left == nullptr) {
        left = edge;
        continue;
      }
      pair(*edge, nullptr, y);
      if (rule_ == FillRule::even_odd || winding == 0) {
        pair(*left, edge, y);
        left = nullptr;
      }
    }
  }

  void pair(Edge& left, const Edge* right, double y) {
    if (left.partner == right) {
      return;
    }
    if (left.partner != nullptr && y > left.since) {
      const Vec2 top_left{left.x_at(left.since), left.since};
      const Vec2 top_right{left.partner->x_at(left.since), left.since};
      const Vec2 bottom_right{left.partner->x_at(y), y};
      triangles_.insert(triangles_.end(), {top_left, top_right, bottom_right, top_left,
                                           bottom_right, Vec2{left.x_at(y), y}});
    }
    left.partner = right;
    left.since = y;
  }

  FillRule rule_;
  std::vector<Vec2>& triangles_;
  std::vector<Edge> edges_;
  std::vector<double> levels_;
  std::vector<Edge*> active_;
};

}  // namespace

void triangulate(std::span<const Vec2> points, std::span<const Contour> contours, FillRule rule,
                 std::vector<Vec2>& triangles) {
  const auto ring_of = [points](Contour contour) {
    return points.subspan(contour.first, contour.count);
  };
  if (contours.size() == 1 && is_convex(ring_of(contours.front()))) {
    const std::span<const Vec2> ring = ring_of(contours.front());
    for (std::size_t i = 2; i < ring.size(); ++i) {
      triangles.insert(triangles.end(), {ring[0], ring[i - 1], ring[i]});
    }
    return;
  }
  Sweep sweep(rule, triangles);
  for (const Contour contour : contours) {
    sweep.add(ring_of(contour));
  }
  sweep.run();
}

}  // namespace playproof::render
