#include "names.hpp"

#include <numeric>
#include <set>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

template <class Items, class Aliases>
std::string no_such(std::string_view what, std::string_view name, const Items& items,
                    const Aliases& aliases) {
  std::vector<std::string> names = names_of(items);
  for (const auto& [alias, index] : aliases) {
    names.push_back(alias);
  }
  return unknown_name(what, name, names);
}

bool only_holds_mesh(const Model::Joint& joint) {
  return joint.has_mesh && !joint.is_bone;
}

/// Null unless just one item passes.
template <class Item, class Test>
const Item* only_one(const std::vector<Item>& items, Test test) {
  return std::ranges::count_if(items, test) == 1 ? &*std::ranges::find_if(items, test) : nullptr;
}

const Model::Joint* joint_like(const std::vector<Model::Joint>& joints, std::string_view name) {
  const std::string bare = gltf::bare_name(name);
  for (const bool meshes : {false, true}) {
    for (const bool prefixed : {false, true}) {
      const Model::Joint* found = only_one(joints, [&](const Model::Joint& own) {
        return only_holds_mesh(own) == meshes &&
               (prefixed ? !bare.empty() && gltf::bare_name(own.name) == bare
                         : same_name(own.name, name));
      });
      if (found != nullptr) {
        return found;
      }
    }
  }
  return nullptr;
}

/// The lowest has the first claim to a name.
int claim_of(const gltf::Part& character, std::size_t index) {
  const Model::Joint& joint = character.model.joints[index];
  if (character.nodes[index].name.empty()) {
    return 4;
  }
  if (character.nodes[index].in_skin) {
    return 0;
  }
  return (joint.is_bone ? 1 : 2) + (joint.has_mesh ? 1 : 0);
}

}  // namespace

std::optional<std::size_t> Model::find_joint(std::string_view name) const {
  if (const auto alias = joint_names.find(name); alias != joint_names.end()) {
    return alias->second;
  }
  const auto exact = std::ranges::find(joints, name, &Joint::name);
  const Joint* found = exact == joints.end() ? nullptr : &*exact;
  if (found == nullptr || only_holds_mesh(*found)) {
    const Joint* alike = joint_like(joints, name);
    found = found == nullptr || (alike != nullptr && alike->is_bone) ? alike : found;
  }
  return found == nullptr ? std::nullopt : std::optional<std::size_t>(found - joints.data());
}

const Model::Clip* Model::find_clip(std::string_view name) const {
  if (const auto alias = clip_names.find(name); alias != clip_names.end()) {
    return &clips[alias->second];
  }
  if (const auto found = std::ranges::find(clips, name, &Clip::name); found != clips.end()) {
    return &*found;
  }
  const auto is_it = [&](std::string_view own) { return same_name(own, name); };
  const Clip* by_ending = only_one(clips, [&](const Clip& clip) {
    return is_it(clip.name) || is_it(clip.name.substr(clip.name.rfind('|') + 1));
  });
  return by_ending != nullptr ? by_ending : only_one(clips, [&](const Clip& clip) {
    return std::ranges::any_of(split(clip.name, '|'), is_it) ||
           (!clip.file_stem.empty() && is_it(clip.file_stem));
  });
}

std::string Model::no_such_joint(std::string_view name) const {
  return no_such("joint", name, joints, joint_names);
}

std::string Model::no_such_clip(std::string_view name) const {
  return no_such("clip", name, clips, clip_names);
}

std::string gltf::bare_name(std::string_view name) {
  // Some exporters drop the colon after this one, or make it an underscore.
  constexpr std::string_view mixamo = "mixamorig";
  std::string bare = lower_case(name.substr(name.find_last_of(":|") + 1));
  if (bare.starts_with(mixamo)) {
    bare.erase(0, bare.find_first_not_of("0123456789", mixamo.size()));
  }
  std::erase_if(bare, [](char c) { return c == '_' || c == '-' || c == '.' || c == ' '; });
  return bare;
}

void gltf::name_joints(Part& character) {
  Model& model = character.model;
  std::vector<std::string> numbered;
  std::map<std::string, int> uses;
  for (const Model::Joint& joint : model.joints) {
    const int use = ++uses[joint.name];
    numbered.push_back(use == 1 ? joint.name : fmt::format("{}#{}", joint.name, use));
  }
  std::vector<std::size_t> order(model.joints.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return claim_of(character, i); });
  std::set<std::string> taken;
  for (const std::size_t index : order) {
    std::string& name = model.joints[index].name;
    const std::string given = name;
    if (taken.contains(name)) {
      name = numbered[index];
    }
    for (int use = 1; !taken.insert(name).second; use = uses[given]++) {
      name = fmt::format("{}#{}", given, use);
    }
    if (name != numbered[index] && !uses.contains(numbered[index])) {
      model.joint_names.emplace(numbered[index], index);
    }
  }
  std::erase_if(model.joint_names, [&](const auto& alias) { return taken.contains(alias.first); });
}

void gltf::name_clips(Model& model, std::size_t first, const std::string& file) {
  const std::vector<std::string> given = names_of(model.clips);
  std::set<std::string> taken(given.begin(), given.begin() + static_cast<std::ptrdiff_t>(first));
  const std::string file_name = file.substr(file.rfind('/') + 1);
  for (std::size_t i = first; i < model.clips.size(); ++i) {
    Model::Clip& clip = model.clips[i];
    // Some exporters give every clip the same name, and a file of its own.
    if (clip.name.empty() || taken.contains(clip.name)) {
      clip.name = taken.contains(file_name) ? fmt::format("clip {}", i) : file_name;
    }
    while (!taken.insert(clip.name).second) {
      clip.name += '\'';
    }
  }
  if (model.clips.size() == first + 1) {
    model.clips.back().file_stem = file_name.substr(0, file_name.rfind('.'));
  }
}

}  // namespace playproof
