#include "playproof/mesh.hpp"

#include "playproof/detail/digest.hpp"

namespace playproof {
namespace {

std::array<float, 3> floats_of(Vec3 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

Vec3 vec3_of(const std::array<float, 3>& v) {
  return {v[0], v[1], v[2]};
}

}  // namespace

Mesh& Mesh::box(const Transform& place, Vec3 size, Color color) {
  const Transform cube = place.stretched(size / 2);
  const std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (const double side : {1.0, -1.0}) {
      const Vec3 out = axes[axis] * side;
      const Vec3 u = axes[(axis + 1) % 3] * side;
      const Vec3 v = axes[(axis + 2) % 3];
      placed_face(cube, {out - u - v, out + u - v, out + u + v, out - u + v}, color);
    }
  }
  return *this;
}

Mesh& Mesh::cylinder(const Transform& place, double radius, double height, Color color, int sides) {
  return taper(place, radius, radius, height, color, sides);
}

Mesh& Mesh::cone(const Transform& place, double radius, double height, Color color, int sides) {
  return taper(place, radius, 0, height, color, sides);
}

Mesh& Mesh::taper(const Transform& place, double bottom_radius, double top_radius, double height,
                  Color color, int sides) {
  const double half = height / 2;
  const std::array<Ring, 4> rings{
      {{0, -half}, {bottom_radius, -half}, {top_radius, half}, {0, half}}};
  return lathe(place, rings, color, sides);
}

Mesh& Mesh::sphere(const Transform& place, double radius, Color color, int sides) {
  const int bands = std::max(2, (sides + 2) / 2);
  std::vector<Ring> rings{{0, -radius}};
  for (int band = 1; band < bands; ++band) {
    rings.push_back({radius * sin(pi * band / bands), -radius * cos(pi * band / bands)});
  }
  rings.push_back({0, radius});
  return lathe(place, rings, color, sides);
}

Mesh& Mesh::lathe(const Transform& place, std::span<const Ring> rings, Color color, int sides) {
  sides = std::max(3, sides);
  for (int side = 0; side < sides; ++side) {
    // Half a side round, so that a face looks along +z.
    const Vec2 from = direction(tau * (side + 0.5) / sides);
    const Vec2 to = direction(tau * ((side + 1) % sides + 0.5) / sides);
    const auto on = [](Ring ring, Vec2 d) {
      return Vec3{ring.radius * d.y, ring.y, ring.radius * d.x};
    };
    for (std::size_t i = 0; i + 1 < rings.size(); ++i) {
      const Ring low = rings[i];
      const Ring high = rings[i + 1];
      placed_face(place, {on(low, from), on(low, to), on(high, to), on(high, from)}, color);
    }
  }
  return *this;
}

void Mesh::placed_face(const Transform& place, std::vector<Vec3> corners, Color color) {
  for (Vec3& corner : corners) {
    corner = place * corner;
  }
  if (place.mirrors()) {
    std::ranges::reverse(corners);
  }
  face(corners, color);
}

Mesh& Mesh::face(std::span<const Vec3> corners, Color color) {
  for (std::size_t i = 2; i < corners.size(); ++i) {
    const Vec3 normal = normalized(cross(corners[i - 1] - corners[0], corners[i] - corners[0]));
    const auto vertex = [&](Vec3 corner) {
      return Vertex{floats_of(corner), floats_of(normal), color, glow_};
    };
    if (normal != Vec3{}) {
      append(std::array{vertex(corners[0]), vertex(corners[i - 1]), vertex(corners[i])});
    }
  }
  return *this;
}

Mesh& Mesh::add(const Mesh& other, const Transform& place) {
  std::vector<Vertex> placed(other.vertices().begin(), other.vertices().end());
  for (Vertex& vertex : placed) {
    vertex.position = floats_of(place * vec3_of(vertex.position));
    vertex.normal = floats_of(normalized(place.normal(vec3_of(vertex.normal))));
  }
  if (place.mirrors()) {
    std::ranges::reverse(placed);
  }
  append(placed);
  return *this;
}

Mesh& Mesh::glowing(double glow) {
  glow_ = static_cast<float>(glow);
  return *this;
}

std::span<const Mesh::Vertex> Mesh::vertices() const {
  return vertices_ ? std::span<const Vertex>(*vertices_) : std::span<const Vertex>();
}

void Mesh::append(std::span<const Vertex> more) {
  if (vertices_.use_count() != 1) {
    vertices_ = std::make_shared<std::vector<Vertex>>(vertices().begin(), vertices().end());
  }
  vertices_->insert(vertices_->end(), more.begin(), more.end());
  digest_ = digest_values(more, digest_);
}

}  // namespace playproof
