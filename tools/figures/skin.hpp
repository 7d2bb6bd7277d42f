#pragma once

#include "playproof/model.hpp"

#include "body.hpp"
#include "clips.hpp"

// From a body and its clips to what a glTF file holds.
namespace bonemaze {

/// At rest, in the body's own space.
struct SkinCorner {
  Mesh::Vertex vertex;
  std::array<std::size_t, 2> joints;
  /// That of the second joint.
  double weight;
};

/// Three to a triangle.
std::vector<SkinCorner> skin_of(const Body& body);

struct BakedClip {
  std::vector<float> times;
  /// For each joint that the clip moves, its pose at each time.
  std::map<std::size_t, std::vector<pp::JointPose>> joints;
};

/// A clip that moves the hips is lifted wherever it would go through the floor.
BakedClip baked(const Body& body, const pp::Clip& clip);

}  // namespace bonemaze
