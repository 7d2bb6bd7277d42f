#include <set>

#include "document.hpp"
#include "frames.hpp"

namespace playproof::gltf {
namespace {

JointPose rest_of(const tinygltf::Node& node, int index) {
  const auto has = [&](const std::vector<double>& numbers, std::size_t count, const char* what) {
    if (!numbers.empty() && numbers.size() != count) {
      throw BadInput(fmt::format("the {} of node {} is not {} numbers", what, index, count));
    }
    return !numbers.empty();
  };
  if (has(node.matrix, 16, "matrix")) {
    const Transform frame = transform_of(node.matrix);
    if (is_sheared(frame)) {
      throw BadInput(fmt::format("the matrix of node {} shears it, which glTF forbids", index));
    }
    return pose_in(frame);
  }
  JointPose rest;
  if (const auto& given = node.translation; has(given, 3, "translation")) {
    rest.shift = {given[0], given[1], given[2]};
  }
  if (const auto& given = node.rotation; has(given, 4, "rotation")) {
    rest.turn = normalized(Quaternion{given[0], given[1], given[2], given[3]});
  }
  if (const auto& given = node.scale; has(given, 3, "scale")) {
    rest.scale = {given[0], given[1], given[2]};
  }
  return rest;
}

std::vector<int> parents_of(const std::vector<tinygltf::Node>& nodes) {
  std::vector<int> parents(nodes.size(), -1);
  for (int parent = 0; parent < std::ssize(nodes); ++parent) {
    for (const int child : nodes[parent].children) {
      if (item_of(parents, child, "node") >= 0) {
        throw BadInput(fmt::format("node {} has two parents", child));
      }
      parents[child] = parent;
    }
  }
  return parents;
}

/// These and all below them, each once, and each before its children.
std::vector<int> family_of(const std::vector<tinygltf::Node>& nodes, std::vector<int> waiting) {
  std::vector<int> order;
  std::vector<bool> seen(nodes.size());
  std::ranges::reverse(waiting);
  while (!waiting.empty()) {
    const int index = waiting.back();
    waiting.pop_back();
    const std::vector<int>& children = item_of(nodes, index, "node").children;
    if (!seen[index]) {
      seen[index] = true;
      order.push_back(index);
      waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
  }
  return order;
}

std::vector<int> parents_first(const std::vector<tinygltf::Node>& nodes,
                               const std::vector<int>& parents) {
  std::vector<int> roots;
  for (int index = 0; index < std::ssize(nodes); ++index) {
    if (parents[index] < 0) {
      roots.push_back(index);
    }
  }
  std::vector<int> order = family_of(nodes, roots);
  if (order.size() < nodes.size()) {
    throw BadInput("its nodes form a cycle: one is its own ancestor");
  }
  return order;
}

/// Leaves out what KHR_node_visibility hides.
std::vector<int> shown_in(const tinygltf::Model& document, std::vector<int> family,
                          const std::vector<int>& parents) {
  std::vector<bool> hidden(parents.size());
  for (const int index : family) {
    const tinygltf::Value& visible =
        member_of(extension_of(document.nodes[index].extensions, "KHR_node_visibility"), "visible");
    hidden[index] = (visible.IsBool() && !visible.Get<bool>()) ||
                    (parents[index] >= 0 && hidden[parents[index]]);
  }
  std::erase_if(family, [&](int index) { return hidden[index] || document.nodes[index].mesh < 0; });
  return family;
}

/// Blender writes every scene of a project, and an object that is in two is there twice.
std::vector<bool> only_in_other_scenes(const tinygltf::Model& document, const std::vector<int>& own,
                                       const std::vector<int>& parents) {
  std::vector<int> roots;
  for (const tinygltf::Scene& scene : document.scenes) {
    roots.insert(roots.end(), scene.nodes.begin(), scene.nodes.end());
  }
  std::vector<bool> elsewhere(parents.size());
  for (const int index : family_of(document.nodes, roots)) {
    elsewhere[index] = true;
  }
  std::vector<char> needed(parents.size());
  const auto need = [&](int index) {
    for (; index >= 0 && item_of(needed, index, "node") == 0; index = parents[index]) {
      needed[index] = 1;
      elsewhere[index] = false;
    }
  };
  std::set<int> skins;
  for (const int index : own) {
    need(index);
    if (const int skin = document.nodes[index].skin; skin >= 0 && skins.insert(skin).second) {
      std::ranges::for_each(item_of(document.skins, skin, "skin").joints, need);
    }
  }
  return elsewhere;
}

void check_scene_is_not_empty(const tinygltf::Model& document, const Part& part) {
  const auto has_mesh = [](const tinygltf::Node& node) { return node.mesh >= 0; };
  if (document.scenes.size() > 1 && !part.has_skin() &&
      std::ranges::none_of(part.model.joints, &Model::Joint::has_mesh) &&
      std::ranges::any_of(document.nodes, has_mesh)) {
    throw BadInput(fmt::format("its meshes are in other scenes than its default one, scene {}",
                               std::max(document.defaultScene, 0)));
  }
}

/// Each of `moves` takes the vertices of one bone from where they are stored to where they rest.
Part::Rest rest_by(const std::vector<Transform>& moves, double size) {
  constexpr double slack = 1e-3;
  const auto turn_alike = [](const Transform& a, const Transform& b) {
    return distance(a.x_axis, b.x_axis) + distance(a.y_axis, b.y_axis) +
               distance(a.z_axis, b.z_axis) <
           10 * slack * scale_of(a);
  };
  const auto are_alike = [&](const Transform& a, const Transform& b) {
    return turn_alike(a, b) && distance(a.origin, b.origin) <= slack * size;
  };
  if (moves.empty() ||
      !std::ranges::all_of(moves, [&](auto& each) { return are_alike(each, moves[0]); })) {
    return Part::Rest::posed;
  }
  if (!turn_alike(moves[0], {})) {
    return Part::Rest::turned;
  }
  return are_alike(moves[0], {}) ? Part::Rest::bound : Part::Rest::shifted;
}

void mark_bones(NumberReader& numbers, const JointMap& joints, Part& part) {
  const std::vector<Transform> frames = part.rest_frames();
  for (const tinygltf::Skin& skin : numbers.document.skins) {
    const std::vector<Transform> inverses = inverse_binds_of(numbers, skin);
    std::vector<std::size_t> bones;
    std::vector<Transform> moves;
    double size = 1;
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
      if (const auto joint = item_of(joints, skin.joints[i], "node")) {
        bones.push_back(*joint);
        moves.push_back(frames[*joint] * inverses[i]);
        size = std::max(size, length(frames[*joint].origin));
      }
    }
    const Part::Rest rest = rest_by(moves, size);
    for (const std::size_t bone : bones) {
      part.nodes[bone].in_skin = part.model.joints[bone].is_bone = true;
      part.nodes[bone].rest = std::max(part.nodes[bone].rest, rest);
    }
  }
}

}  // namespace

std::vector<Transform> inverse_binds_of(NumberReader& numbers, const tinygltf::Skin& skin) {
  numbers.spend(skin.joints.size() * 16);
  std::vector<Transform> inverses(skin.joints.size());
  if (skin.inverseBindMatrices >= 0) {
    const Numbers matrices = numbers.read(skin.inverseBindMatrices, "a skin's matrices", {16});
    if (matrices.count < inverses.size()) {
      throw BadInput(
          fmt::format("a skin has {} matrices for {} joints", matrices.count, inverses.size()));
    }
    for (std::size_t i = 0; i < inverses.size(); ++i) {
      inverses[i] = transform_of(matrices[i]);
    }
  }
  return inverses;
}

JointMap add_joints(NumberReader& numbers, Part& part, std::vector<int>& shown) {
  const tinygltf::Model& document = numbers.document;
  const std::vector<int> parents = parents_of(document.nodes);
  const std::vector<int> order = parents_first(document.nodes, parents);
  const std::vector<int> own =
      document.scenes.empty()
          ? order
          : family_of(document.nodes,
                      item_of(document.scenes, std::max(document.defaultScene, 0), "scene").nodes);
  shown = shown_in(document, own, parents);
  const std::vector<bool> elsewhere = only_in_other_scenes(document, own, parents);
  JointMap joints(order.size());
  for (const int index : order) {
    const tinygltf::Node& node = document.nodes[index];
    const int parent = parents[index];
    if (elsewhere[index] || (parent >= 0 && !joints[parent])) {
      continue;
    }
    joints[index] = part.nodes.size();
    part.model.joints.push_back(
        {.name = node.name.empty() ? fmt::format("node {}", part.nodes.size()) : node.name,
         .parent = parent < 0 ? -1 : static_cast<int>(*joints[parent]),
         .rest = rest_of(node, index),
         .has_mesh = node.mesh >= 0});
    part.nodes.push_back({node.name});
  }
  mark_bones(numbers, joints, part);
  check_scene_is_not_empty(document, part);
  return joints;
}

}  // namespace playproof::gltf
