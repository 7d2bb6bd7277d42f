#include "playproof/rig.hpp"

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

Bend bend_between(const Bend& from, const Bend& to, double share) {
  return {lerp(from.turn, to.turn, share), lerp(from.shift, to.shift, share)};
}

Bend bend_at(const Clip& clip, const std::vector<Clip::Keyframe>& keys, double seconds) {
  const bool wraps = clip.loops && clip.seconds > 0;
  if (wraps) {
    seconds -= std::floor(seconds / clip.seconds) * clip.seconds;
  }
  const auto next = std::ranges::upper_bound(keys, seconds, {}, &Clip::Keyframe::seconds);
  Clip::Keyframe from = next == keys.begin() ? keys.front() : *(next - 1);
  Clip::Keyframe to = next == keys.end() ? keys.back() : *next;
  if (wraps && next == keys.begin()) {
    from = keys.back();
    from.seconds -= clip.seconds;
  } else if (wraps && next == keys.end()) {
    to = keys.front();
    to.seconds += clip.seconds;
  }
  const double share = to.seconds > from.seconds ? progress(seconds, from.seconds, to.seconds) : 0;
  return bend_between({from.turn, from.shift}, {to.turn, to.shift},
                      clip.eased ? smoothstep(share) : share);
}

}  // namespace

Pose blended(const Pose& from, const Pose& to, double share) {
  Pose pose = from;
  for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) {
    pose[i] = bend_between(from[i], to[i], share);
  }
  return pose;
}

Rig& Rig::joint(std::string name, std::string_view parent, const Transform& rest, Mesh mesh) {
  const int parent_index = parent.empty() ? -1 : static_cast<int>(index_of(parent));
  joints_.push_back({std::move(name), parent_index, rest, std::move(mesh)});
  return *this;
}

std::size_t Rig::index_of(std::string_view name) const {
  const auto found = std::ranges::find(joints_, name, &Joint::name);
  if (found == joints_.end()) {
    throw BadInput(unknown_name("joint", name, names_of(joints_)));
  }
  return found - joints_.begin();
}

Pose Rig::sample(const Clip& clip, double seconds) const {
  Pose pose = at_rest();
  overlay(pose, clip, seconds);
  return pose;
}

void Rig::overlay(Pose& pose, const Clip& clip, double seconds, double weight) const {
  pose.resize(joints_.size());
  for (const Clip::Track& track : clip.tracks) {
    const auto found = std::ranges::find(joints_, track.joint, &Joint::name);
    if (found != joints_.end() && !track.keys.empty()) {
      Bend& bend = pose[found - joints_.begin()];
      bend = bend_between(bend, bend_at(clip, track.keys, seconds), weight);
    }
  }
}

std::vector<Transform> Rig::frames(const Pose& pose, const Transform& place) const {
  std::vector<Transform> placed;
  placed.reserve(joints_.size());
  for (const Joint& each : joints_) {
    const Bend bend = placed.size() < pose.size() ? pose[placed.size()] : Bend{};
    const Transform parent = each.parent < 0 ? place : placed[each.parent];
    placed.push_back((parent * each.rest).moved(bend.shift).turned(bend.turn));
  }
  return placed;
}

}  // namespace playproof
