#pragma once

#include "materials.hpp"

namespace playproof::gltf {

/// Reads the vertices of one primitive, which must have positions.
class Attributes {
 public:
  using Vertex = ModelSurface::Vertex;

  Attributes(NumberReader& numbers, const tinygltf::Primitive& primitive);

  std::vector<Vertex> vertices(const Coating& coating) const;
  /// False if it has no joints and weights.
  bool bind(std::vector<Vertex>& made, std::size_t joint_count) const;
  /// For each morph target, the vertices that it moves.
  std::vector<std::vector<ModelSurface::Offset>> shapes() const;
  /// Three to a triangle, two to a line, or one to a point.
  std::vector<std::uint32_t> corners() const;

 private:
  std::optional<Numbers> read(const std::map<std::string, int>& accessors, const std::string& name,
                              std::initializer_list<std::size_t> widths) const;

  NumberReader& numbers_;
  const tinygltf::Primitive& primitive_;
  Numbers positions_;
};

}  // namespace playproof::gltf
