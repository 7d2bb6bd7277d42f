#include <set>

#include "document.hpp"

namespace playproof::gltf {
namespace {

JointPose pose_in_matrix(const Transform& frame) {
  const Vec3 scale{length(frame.x_axis) * (frame.mirrors() ? -1 : 1), length(frame.y_axis),
                   length(frame.z_axis)};
  const bool is_flat = scale.x * scale.y * scale.z == 0;
  return {frame.origin,
          is_flat ? Quaternion()
                  : Quaternion::of(frame.stretched({1 / scale.x, 1 / scale.y, 1 / scale.z})),
          scale};
}

JointPose rest_of(const tinygltf::Node& node, int index) {
  const auto has = [&](const std::vector<double>& numbers, std::size_t count, const char* what) {
    if (!numbers.empty() && numbers.size() != count) {
      throw BadInput(fmt::format("the {} of node {} is not {} numbers", what, index, count));
    }
    return !numbers.empty();
  };
  if (has(node.matrix, 16, "matrix")) {
    return pose_in_matrix(transform_of(node.matrix));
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

}  // namespace

JointMap add_joints(const tinygltf::Model& document, Model& model, std::vector<int>& shown) {
  const std::vector<int> parents = parents_of(document.nodes);
  const std::vector<int> order = parents_first(document.nodes, parents);
  shown =
      document.scenes.empty()
          ? order
          : family_of(document.nodes,
                      item_of(document.scenes, std::max(document.defaultScene, 0), "scene").nodes);
  std::map<std::string, std::size_t> earlier;
  for (std::size_t i = 0; i < model.joints.size(); ++i) {
    earlier.emplace(model.joints[i].name, i);
  }
  JointMap joints(order.size());
  std::map<std::string, int> uses;
  for (const int index : order) {
    const tinygltf::Node& node = document.nodes[index];
    std::string name = node.name.empty() ? fmt::format("node {}", model.joints.size()) : node.name;
    if (const int use = ++uses[name]; use > 1) {
      name += fmt::format("#{}", use);
    }
    const auto known = earlier.find(name);
    joints[index] = known == earlier.end() ? model.joints.size() : known->second;
    if (known == earlier.end()) {
      const int parent = parents[index] < 0 ? -1 : static_cast<int>(joints[parents[index]]);
      model.joints.push_back({std::move(name), parent, rest_of(node, index)});
    }
  }
  for (const tinygltf::Skin& skin : document.skins) {
    for (const int node : skin.joints) {
      model.joints[item_of(joints, node, "node")].is_bone = true;
    }
  }
  return joints;
}

}  // namespace playproof::gltf
