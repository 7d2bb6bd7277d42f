#include "playproof/model.hpp"

#include "playproof/detail/model_surface.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

Quaternion value_at(const Model::Track& track, double seconds) {
  using Curve = Model::Track::Curve;
  const std::vector<double>& times = track.times;
  const auto value = [&](std::size_t key) {
    return track.values[track.curve == Curve::cubic ? 3 * key + 1 : key];
  };
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
  if (next == 0 || next == times.size() || track.curve == Curve::step) {
    return value(next == 0 ? 0 : next - 1);
  }
  const double gap = times[next] - times[next - 1];
  const double t = (seconds - times[next - 1]) / gap;
  if (track.curve == Curve::cubic) {
    return value(next - 1) * (1 - smoothstep(t)) + value(next) * smoothstep(t) +
           track.values[3 * next - 1] * (gap * t * (t - 1) * (t - 1)) +
           track.values[3 * next] * (gap * t * t * (t - 1));
  }
  return track.part == Model::Track::Part::turn ? slerp(value(next - 1), value(next), t)
                                                : value(next - 1) * (1 - t) + value(next) * t;
}

template <class Items, class Aliases>
std::string no_such(std::string_view what, std::string_view name, const Items& items,
                    const Aliases& aliases) {
  std::vector<std::string> names = names_of(items);
  for (const auto& [alias, index] : aliases) {
    names.push_back(alias);
  }
  return unknown_name(what, name, names);
}

}  // namespace

Transform JointPose::frame() const {
  Transform made = turn.frame().stretched(scale);
  made.origin = shift;
  return made;
}

std::optional<std::size_t> Model::find_joint(std::string_view name) const {
  if (const auto alias = joint_names.find(name); alias != joint_names.end()) {
    return alias->second;
  }
  auto found = std::ranges::find(joints, name, &Joint::name);
  if (found == joints.end()) {
    found =
        std::ranges::find_if(joints, [&](const Joint& own) { return same_name(own.name, name); });
  }
  return found == joints.end() ? std::nullopt : std::optional<std::size_t>(found - joints.begin());
}

const Model::Clip* Model::find_clip(std::string_view name) const {
  if (const auto alias = clip_names.find(name); alias != clip_names.end()) {
    return &clips[alias->second];
  }
  if (const auto found = std::ranges::find(clips, name, &Clip::name); found != clips.end()) {
    return &*found;
  }
  const auto answers = [&](const Clip& clip) {
    return same_name(clip.name, name) ||
           same_name(clip.name.substr(clip.name.rfind('|') + 1), name);
  };
  return std::ranges::count_if(clips, answers) == 1 ? &*std::ranges::find_if(clips, answers)
                                                    : nullptr;
}

std::string Model::no_such_joint(std::string_view name) const {
  return no_such("joint", name, joints, joint_names);
}

std::string Model::no_such_clip(std::string_view name) const {
  return no_such("clip", name, clips, clip_names);
}

ModelPose Model::at_rest() const {
  ModelPose pose(joints.size());
  std::ranges::transform(joints, pose.begin(), &Joint::rest);
  return pose;
}

void Model::overlay(ModelPose& pose, const Clip& clip, double seconds, double weight,
                    std::optional<std::size_t> below) const {
  std::vector<bool> moved(joints.size(), !below);
  for (std::size_t i = below.value_or(joints.size()); i < joints.size(); ++i) {
    moved[i] = i == below || (joints[i].parent >= 0 && moved[joints[i].parent]);
  }
  for (const Track& track : clip.tracks) {
    if (!moved[track.joint]) {
      continue;
    }
    const Quaternion value = value_at(track, seconds);
    JointPose& own = pose[track.joint];
    if (track.part == Track::Part::turn) {
      own.turn = weight >= 1 ? normalized(value) : slerp(own.turn, normalized(value), weight);
    } else {
      Vec3& part = track.part == Track::Part::shift ? own.shift : own.scale;
      part = lerp(part, Vec3{value.x, value.y, value.z}, weight);
    }
  }
}

std::vector<Transform> Model::frames(const ModelPose& pose, const Transform& place) const {
  const Transform top = place * base;
  std::vector<Transform> placed;
  placed.reserve(joints.size());
  for (const Joint& joint : joints) {
    placed.push_back((joint.parent < 0 ? top : placed[joint.parent]) * pose[placed.size()].frame());
  }
  return placed;
}

Model::Box Model::box(std::span<const Transform> joint_frames) const {
  std::optional<Box> so_far;
  const auto add = [&](Vec3 p) {
    const auto [a, b] = so_far.value_or(Box{p, p});
    so_far = Box{{std::min(a.x, p.x), std::min(a.y, p.y), std::min(a.z, p.z)},
                 {std::max(b.x, p.x), std::max(b.y, p.y), std::max(b.z, p.z)}};
  };
  for (const std::shared_ptr<const ModelSurface>& surface : surfaces) {
    std::ranges::for_each(surface->bent(surface->palette(joint_frames)), add);
  }
  if (surfaces.empty()) {
    std::ranges::for_each(joint_frames, add, &Transform::origin);
  }
  return so_far.value_or(Box());
}

}  // namespace playproof
