#pragma once

#include "pairing.hpp"

namespace playproof::gltf {

/// How the bones that hang from one armature of another file relate to the character's, though the
/// files differ in units, in which way is up, and in where each bone's own axes point.
struct SkeletonFit {
  struct Bone {
    std::size_t joint = 0;
    /// From the frame of the character's bone to that of the file's.
    Transform axes;
    /// Its length is the character's to give, so that only its movement from its rest is taken.
    bool keeps_rest = false;
    /// It is the first bone that stands off the ground, or lies above that one.
    bool bears_body = false;
    /// By how much that movement is scaled: long legs take long strides.
    double stride = 1;
  };

  /// From the frame of the file's armature to that of the character's; and the same for their
  /// worlds.
  Transform armature;
  Transform world;
  std::vector<Bone> bones;
};

/// `joints` are paired bones, each after its ancestors. Throws BadInput if they cannot be fitted.
SkeletonFit fit_skeleton(const Part& other, const Part& character, const Pairing& pairing,
                         std::span<const std::size_t> joints);

/// The rest of `joint` in the frame of `ancestor`; -1 stands for the world.
Transform rest_within(const Part& part, int ancestor, int joint);

}  // namespace playproof::gltf
