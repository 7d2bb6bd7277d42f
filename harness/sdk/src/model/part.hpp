#pragma once

#include <string>
#include <vector>

#include "playproof/detail/model_surface.hpp"
#include "playproof/model.hpp"

namespace playproof::gltf {

/// What one file holds, or what several hold once they are joined.
struct Part {
  /// How a skeleton at rest lies against the pose in which its skin was bound. One that is `posed`
  /// may rest at some moment of a clip. The others are in that pose, as a whole.
  enum class Rest : std::uint8_t { posed, turned, shifted, bound };
  /// What a file says of a joint, besides what a game needs.
  struct Node {
    /// It may be empty, or another's too.
    std::string name;
    bool in_skin = false;
    Rest rest = Rest::posed;
  };
  struct Mesh {
    std::size_t joint = 0;
    Model::MeshFacts facts;
    std::vector<ModelSurface> surfaces;
  };

  /// Its joints and clips.
  Model model;
  std::vector<Node> nodes;
  std::vector<Mesh> meshes;

  bool has_skin() const { return std::ranges::any_of(nodes, &Node::in_skin); }
  int parent_of(std::size_t joint) const { return model.joints[joint].parent; }
  const std::string& name_of(std::size_t joint) const { return model.joints[joint].name; }
  std::vector<Transform> rest_frames() const { return model.frames(model.at_rest()); }
};

/// Adds to a character the clips of another file, and the joints and meshes that it lacks. Throws
/// BadInput if they do not fit it.
void join_to(Part& character, Part other);

}  // namespace playproof::gltf
