#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "playproof/color.hpp"
#include "playproof/space.hpp"

namespace playproof {

/// Coloured triangles, assembled from solids with flat faces. Copies share their triangles until
/// one is added to. Build each mesh once, as a `static const` in the view, and put everything that
/// moves together in one mesh: each is one draw call.
///
///     Mesh().cylinder(Transform::at({0, 0.1, 0}), 0.03, 0.2, leather)
///           .box(Transform::at({0, 0.6, 0}), {0.1, 0.8, 0.02}, steel)
class Mesh {
 public:
  struct Vertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    Color color;
    /// 0 is lit by the scene; 1 shows its own colour whatever the light.
    float glow;
  };

  // Each solid is centred on the origin of `place`, and its height runs along y.
  Mesh& box(const Transform& place, Vec3 size, Color color);
  Mesh& cylinder(const Transform& place, double radius, double height, Color color, int sides = 8);
  /// The point is at the top.
  Mesh& cone(const Transform& place, double radius, double height, Color color, int sides = 8);
  /// A cone with its point cut off.
  Mesh& taper(const Transform& place, double bottom_radius, double top_radius, double height,
              Color color, int sides = 8);
  Mesh& sphere(const Transform& place, double radius, Color color, int sides = 8);
  /// A flat convex face, seen from the side on which its corners run anticlockwise.
  Mesh& face(std::span<const Vec3> corners, Color color);
  Mesh& add(const Mesh& other, const Transform& place = {});
  /// Sets the glow of the solids and faces added from now on, as for eyes and embers.
  Mesh& glowing(double glow);

  /// Three to a triangle.
  std::span<const Vertex> vertices() const;
  /// Equal for meshes that were built alike.
  std::uint64_t digest() const { return digest_; }

 private:
  /// A circle about the y axis.
  struct Ring {
    double radius;
    double y;
  };

  Mesh& lathe(const Transform& place, std::span<const Ring> rings, Color color, int sides);
  void placed_face(const Transform& place, std::vector<Vec3> corners, Color color);
  void append(std::span<const Vertex> more);

  std::shared_ptr<std::vector<Vertex>> vertices_;
  std::uint64_t digest_ = 0;
  float glow_ = 0;
};

}  // namespace playproof
