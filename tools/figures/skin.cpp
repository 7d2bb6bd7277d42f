#include "skin.hpp"

#include <set>

namespace bonemaze {
namespace {

constexpr double keys_a_second = 25;
constexpr std::array<std::array<const char*, 3>, 2> arms{
    {{"right-arm", "right-forearm", "hand"}, {"left-arm", "left-forearm", "left-hand"}}};

bool has_joint(const pp::Rig& rig, const std::string& name) {
  return std::ranges::count(rig.joints(), name, &pp::Rig::Joint::name) > 0;
}

/// Shoulder and wrist each take back half of the elbow's bend.
void share_out_elbows(const pp::Rig& rig, pp::Pose& pose) {
  for (const auto& [shoulder, forearm, hand] : arms) {
    if (has_joint(rig, forearm)) {
      const double bend = pose[rig.index_of(forearm)].turn.x;
      pose[rig.index_of(shoulder)].turn.x -= bend / 2;
      pose[rig.index_of(hand)].turn.x -= bend / 2;
    }
  }
}

std::set<std::size_t> joints_moved_by(const pp::Rig& rig, const pp::Clip& clip) {
  std::set<std::size_t> moved;
  for (const pp::Clip::Track& track : clip.tracks) {
    if (!has_joint(rig, track.joint)) {
      continue;
    }
    moved.insert(rig.index_of(track.joint));
    for (const auto& [shoulder, forearm, hand] : arms) {
      if (track.joint == shoulder) {
        moved.insert({rig.index_of(forearm), rig.index_of(hand)});
      }
    }
  }
  return moved;
}

double lowest_point(const pp::Rig& rig, std::span<const SkinCorner> skin, const pp::Pose& pose) {
  const std::vector<Transform> rest = rig.frames(rig.at_rest(), {});
  const std::vector<Transform> posed = rig.frames(pose, {});
  double lowest = 0;
  for (const auto& [vertex, joints, weight] : skin) {
    const Vec3 point{vertex.position[0], vertex.position[1], vertex.position[2]};
    const auto height_by = [&](std::size_t joint) {
      return (posed[joint] * (point - rest[joint].origin)).y;
    };
    lowest = std::min(lowest, pp::lerp(height_by(joints[0]), height_by(joints[1]), weight));
  }
  return lowest;
}

}  // namespace

std::vector<SkinCorner> skin_of(const Body& body) {
  const pp::Rig& rig = body.rig;
  const std::vector<Transform> rest = rig.frames(rig.at_rest(), {});
  std::vector<SkinCorner> corners;
  for (std::size_t index = 0; index < rest.size(); ++index) {
    const pp::Rig::Joint& joint = rig.joints()[index];
    const auto found = body.seams.find(joint.name);
    const Mesh placed = Mesh().add(joint.mesh, rest[index]);
    for (const Mesh::Vertex& vertex : placed.vertices()) {
      SkinCorner& corner = corners.emplace_back(SkinCorner{vertex, {index, index}, 0});
      if (found != body.seams.end()) {
        const Body::Seam& seam = found->second;
        corner.joints[1] = rig.index_of(seam.other);
        corner.weight = pp::progress(vertex.position[1] - rest[index].origin.y, seam.from, seam.to);
      }
    }
  }
  return corners;
}

BakedClip baked(const Body& body, const pp::Clip& clip) {
  const pp::Rig& rig = body.rig;
  const std::vector<SkinCorner> skin = skin_of(body);
  const std::set<std::size_t> moved = joints_moved_by(rig, clip);
  const auto last = static_cast<int>(std::lround(clip.seconds * keys_a_second));
  BakedClip made;
  for (int key = 0; key <= last; ++key) {
    const double seconds = clip.seconds * key / last;
    pp::Pose pose = rig.sample(idle_clip(), 0);
    rig.overlay(pose, clip, seconds);
    share_out_elbows(rig, pose);
    pose[rig.index_of("hips")].shift.y -= lowest_point(rig, skin, pose);
    made.times.push_back(static_cast<float>(seconds));
    for (const std::size_t joint : moved) {
      made.joints[joint].push_back({rig.joints()[joint].rest.origin + pose[joint].shift,
                                    pp::Quaternion::of(Transform().turned(pose[joint].turn))});
    }
  }
  return made;
}

}  // namespace bonemaze
