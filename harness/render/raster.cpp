#include "render/raster.hpp"

#include "playproof/detail/model_surface.hpp"
#include "playproof/list.hpp"

#include "render/projection.hpp"

namespace playproof::render {
namespace {

struct ClipCorner {
  glm::vec4 position;
  glm::vec2 texel;
};

using ClipPolygon = List<ClipCorner, 16>;

/// The part of a convex polygon that lies on the positive side of a plane.
ClipPolygon cut_by(const ClipPolygon& polygon, glm::vec4 plane) {
  ClipPolygon kept;
  for (int i = 0; i < polygon.size(); ++i) {
    const ClipCorner& a = polygon[i];
    const ClipCorner& b = polygon[(i + 1) % polygon.size()];
    const float from = glm::dot(a.position, plane);
    const float to = glm::dot(b.position, plane);
    if (from >= 0 && !kept.full()) {
      kept.push_back(a);
    }
    if ((from >= 0) != (to >= 0) && !kept.full()) {
      const float share = from / (from - to);
      kept.push_back({glm::mix(a.position, b.position, share), glm::mix(a.texel, b.texel, share)});
    }
  }
  return kept;
}

Vec2 window_share(const glm::vec4& position) {
  return {0.5 + 0.5 * position.x / position.w, 0.5 - 0.5 * position.y / position.w};
}

/// As a share of the window's; above 0 if the corners run anticlockwise.
double signed_area(const ClipPolygon& polygon) {
  double area = 0;
  for (int i = 2; i < polygon.size(); ++i) {
    const Vec2 first = window_share(polygon[0].position);
    area += cross(window_share(polygon[i].position) - first,
                  window_share(polygon[i - 1].position) - first);
  }
  return area / 2;
}

class FootprintMaker {
 public:
  FootprintMaker(Window window, Window grid) : window_(window.size()), grid_(grid.size()) {}

  /// `facing` is 1 or -1 to keep only triangles that run anticlockwise or clockwise, or else 0.
  void add(const std::array<ClipCorner, 3>& corners, const FlatVertex* vertex, double facing) {
    footprint.drawn = true;
    ClipPolygon polygon{.count = 3};
    std::ranges::copy(corners, polygon.begin());
    const bool inside = std::ranges::all_of(corners, [](const ClipCorner& corner) {
      const glm::vec4& p = corner.position;
      return std::max({std::fabs(p.x), std::fabs(p.y), std::fabs(p.z)}) <= p.w;
    });
    if (!inside) {
      polygon = cut_by(cut_by(polygon, {0, 0, 1, 1}), {0, 0, -1, 1});
    }
    const double area = signed_area(polygon);
    if (!std::isfinite(area) || area == 0 || area * facing < 0) {
      return;
    }
    footprint.area += std::fabs(area);
    footprint.area_in_window += std::fabs(inside ? area : signed_area(within_window(polygon)));
    for (const ClipCorner& corner : polygon) {
      footprint.extent.add(scaled(corner, window_));
    }
    for (int i = 2; i < polygon.size(); ++i) {
      push({polygon[0], polygon[i - 1], polygon[i]}, vertex);
    }
  }

  Footprint footprint;
  /// Of the triangles that are added next.
  float alpha = 1;

 private:
  static Vec2 scaled(const ClipCorner& corner, Vec2 size) {
    const Vec2 share = window_share(corner.position);
    return {share.x * size.x, share.y * size.y};
  }

  static ClipPolygon within_window(ClipPolygon polygon) {
    for (const float side : {1.F, -1.F}) {
      polygon = cut_by(cut_by(polygon, {side, 0, 0, 1}), {0, side, 0, 1});
    }
    return polygon;
  }

  void push(const std::array<ClipCorner, 3>& corners, const FlatVertex* vertex) {
    ScreenTriangle& triangle = footprint.triangles.emplace_back();
    triangle.vertex = vertex;
    triangle.alpha = alpha;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const glm::vec4& position = corners[i].position;
      triangle.corners[i] = scaled(corners[i], grid_);
      triangle.values[i] = glm::vec4{corners[i].texel, 1, position.z} / position.w;
    }
  }

  Vec2 window_;
  Vec2 grid_;
};

void add_surface(const Frame& frame, const Drawing::Solid& solid, FootprintMaker& maker) {
  const ModelSurface& surface = *solid.surface;
  if (surface.look.added) {
    return;
  }
  std::vector<ClipCorner> corners;
  corners.reserve(surface.vertices.size());
  for (const Vec3 point : surface.bent(solid.palette)) {
    const auto [u, v] = surface.vertices[corners.size()].texel;
    corners.push_back({frame.clip_matrix_of(solid.scene) * vec4_of(point, 1), {u, v}});
  }
  const double front = solid.palette.front().mirrors() ? -1 : 1;
  const std::vector<std::uint32_t>& order = surface.indices;
  for (std::size_t i = 0; i < order.size(); i += 3) {
    const auto alpha_at = [&](std::size_t k) { return surface.vertices[order[i + k]].color.a; };
    maker.alpha = (alpha_at(0) + alpha_at(1) + alpha_at(2)) / 3;
    maker.add({corners[order[i]], corners[order[i + 1]], corners[order[i + 2]]}, nullptr,
              surface.look.two_sided ? 0 : front);
  }
}

}  // namespace

Footprint footprint_of_piece(const Frame& frame, const Piece& piece, Window grid) {
  FootprintMaker maker(frame.window(), grid);
  maker.footprint.triangles.reserve(piece.count / 3);
  const auto corner = [&frame](int i) {
    return ClipCorner{frame.vertices()[i].position, frame.vertices()[i].texel};
  };
  for (int i = piece.first; i < piece.first + piece.count; i += 3) {
    maker.add({corner(i), corner(i + 1), corner(i + 2)}, &frame.vertices()[i], 0);
  }
  return std::move(maker.footprint);
}

Footprint footprint_of_solid(const Frame& frame, const Drawing::Solid& solid, Window grid) {
  FootprintMaker maker(frame.window(), grid);
  if (solid.surface) {
    add_surface(frame, solid, maker);
    return std::move(maker.footprint);
  }
  const glm::mat4 to_clip = frame.clip_matrix_of(solid.scene) * matrix_of(solid.place);
  const std::span<const Mesh::Vertex> vertices = solid.mesh.vertices();
  const auto corner = [&](std::size_t i) {
    const auto [x, y, z] = vertices[i].position;
    return ClipCorner{to_clip * glm::vec4{x, y, z, 1}, {}};
  };
  const double facing = solid.place.mirrors() ? -1 : 1;
  for (std::size_t i = 0; i < vertices.size(); i += 3) {
    maker.add({corner(i), corner(i + 1), corner(i + 2)}, nullptr, facing);
  }
  return std::move(maker.footprint);
}

}  // namespace playproof::render
