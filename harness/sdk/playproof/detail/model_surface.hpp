#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "playproof/space.hpp"
#include "playproof/texture.hpp"

namespace playproof {

/// The triangles of a model that one draw call can bend and colour. One that has no skin is bound
/// to a single joint.
struct ModelSurface {
  /// Three vectors for each fit into the uniforms of any WebGL2.
  static constexpr std::size_t most_bindings = 64;

  struct Vertex {
    std::array<float, 3> position{};
    /// If it is zero, the triangle is shaded flat.
    std::array<float, 3> normal{};
    Color color;
    std::array<float, 2> texel{};
    /// Indices of `bindings`, and their weights, which add up to 1.
    std::array<float, 4> joints{};
    std::array<float, 4> weights{1};
  };
  struct Binding {
    std::size_t joint = 0;
    /// From where the vertices are stored to the joint's own frame.
    Transform inverse_bind;
    /// Around the vertices that it moves, as they are stored.
    Vec3 least;
    Vec3 most;
  };
  /// How it is coloured, besides by its vertices.
  struct Look {
    Texture texture;
    /// GL's constants, which glTF shares.
    std::array<int, 2> wrap{};
    bool hard_texels = false;
    bool two_sided = false;
    float glow = 0;
    /// What is less opaque than this is not drawn.
    float cutoff = 0;
    /// What lies behind shows through it, by its alpha.
    bool blended = false;
    /// It is the light that the same triangles, drawn before it, give off.
    bool added = false;
  };
  /// What one morph target does to one vertex, at a weight of 1.
  struct Offset {
    std::uint32_t vertex = 0;
    std::array<float, 3> position{};
    std::array<float, 3> normal{};
  };

  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Binding> bindings;
  Look look;
  std::uint64_t digest = 0;
  /// For each shape of the joint `shaped_by`, the vertices that it moves.
  std::vector<std::vector<Offset>> shapes;
  std::size_t shaped_by = 0;

  /// Works out its digest, and the bounds of its bindings.
  void measure();
  void add_shape(std::span<const Offset> shape, double weight);

  /// For each binding, what moves its vertices, given the frames of the model's joints.
  std::vector<Transform> palette(std::span<const Transform> frames) const {
    std::vector<Transform> moves;
    moves.reserve(bindings.size());
    for (const Binding& binding : bindings) {
      moves.push_back(frames[binding.joint] * binding.inverse_bind);
    }
    return moves;
  }

  /// No vertex goes below this. It is far quicker than bending them.
  double lower_bound(std::span<const Transform> frames) const {
    double bound = std::numeric_limits<double>::infinity();
    for (const auto& [joint, inverse_bind, least, most] : bindings) {
      const Transform move = frames[joint] * inverse_bind;
      const Vec3 lowest_corner{move.x_axis.y < 0 ? most.x : least.x,
                               move.y_axis.y < 0 ? most.y : least.y,
                               move.z_axis.y < 0 ? most.z : least.z};
      bound = std::min(bound, (move * lowest_corner).y);
    }
    return bound;
  }

  /// Where each vertex goes, as the GPU will work it out.
  std::vector<Vec3> bent(std::span<const Transform> moves) const {
    std::vector<Vec3> points(vertices.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Vertex& vertex = vertices[i];
      const Vec3 stored{vertex.position[0], vertex.position[1], vertex.position[2]};
      for (std::size_t k = 0; k < vertex.weights.size(); ++k) {
        if (vertex.weights[k] > 0) {
          points[i] +=
              moves[static_cast<std::size_t>(vertex.joints[k])] * stored * vertex.weights[k];
        }
      }
    }
    return points;
  }
};

}  // namespace playproof
