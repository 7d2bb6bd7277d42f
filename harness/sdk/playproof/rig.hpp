#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "playproof/mesh.hpp"

namespace playproof {

/// How far one joint is from rest.
struct Bend {
  /// Radians, as for Transform::turned. They are blended as numbers, so a key may spin past tau.
  Vec3 turn;
  Vec3 shift;
};

/// One Bend for each joint of a Rig, in its order.
using Pose = std::vector<Bend>;

/// `from` at share 0, `to` at 1.
Pose blended(const Pose& from, const Pose& to, double share);

/// A keyframed motion. Joints are named, so one clip serves every rig that has them; a track for a
/// joint that a rig lacks is passed over.
///
///     Clip{.seconds = 0.6, .loops = true,
///          .tracks = {{"left-leg", {{0, {-0.7, 0, 0}}, {0.3, {0.7, 0, 0}}}}}}
struct Clip {
  struct Keyframe {
    double seconds = 0;
    Vec3 turn;
    Vec3 shift;
  };
  struct Track {
    std::string joint;
    /// In order of time.
    std::vector<Keyframe> keys;
  };

  double seconds = 1;
  /// If so the last key leads back to the first; if not it is held.
  bool loops = false;
  /// Whether motion slows into and out of each key.
  bool eased = true;
  std::vector<Track> tracks;
};

/// A jointed skeleton with a mesh on each joint.
class Rig {
 public:
  struct Joint {
    std::string name;
    /// An earlier joint's index, or -1.
    int parent = -1;
    /// Its place at rest, in its parent's frame.
    Transform rest;
    Mesh mesh;
  };

  /// `parent` is empty for a root. Throws BadInput if there is no such joint yet.
  Rig& joint(std::string name, std::string_view parent, const Transform& rest, Mesh mesh = {});

  const std::vector<Joint>& joints() const { return joints_; }
  /// Throws BadInput, with the nearest name, if there is no such joint.
  std::size_t index_of(std::string_view name) const;

  Pose at_rest() const { return Pose(joints_.size()); }
  Pose sample(const Clip& clip, double seconds) const;
  /// Poses only the joints that `clip` moves: an attack over a run.
  void overlay(Pose& pose, const Clip& clip, double seconds, double weight = 1) const;
  /// Every joint's frame in the world. Draw a held thing at `frames[index_of("hand")]`.
  std::vector<Transform> frames(const Pose& pose, const Transform& place) const;

 private:
  std::vector<Joint> joints_;
};

}  // namespace playproof
