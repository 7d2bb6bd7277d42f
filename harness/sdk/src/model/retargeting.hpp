#pragma once

#include "pairing.hpp"

namespace playproof::gltf {

/// Turns the poses of another file's joints into poses of the character's.
class Retargeting {
 public:
  /// Throws BadInput if a skeleton cannot be fitted.
  Retargeting(const Part& other, const Part& character, const Pairing& pairing);

  /// The rest of a joint that has no partner, in the frame of what its parent becomes.
  JointPose rest_of(std::size_t joint) const;
  /// From the joint's frame in its file to its frame in the character.
  Transform into_frame_of(std::size_t joint) const;
  /// The tracks still name the joints of their own file.
  Model::Clip converted(const Model::Clip& clip) const;

 private:
  /// A pose P of the joint becomes `before * P * after`, where P takes in those of its ancestors
  /// below `anchor`, which the character lacks.
  struct Conversion {
    Transform before;
    Transform after;
    int anchor = -1;
    bool keeps_rest = false;
    bool bears_body = false;
    double stride = 1;
  };

  void fit_bones(std::vector<std::optional<Transform>>& worlds);
  void fit_joint(std::size_t joint, const Transform& world);
  Transform converted_rest(std::size_t joint) const;
  std::vector<Model::Track> tracks_of(std::size_t joint,
                                      const std::vector<Model::Clip>& each) const;
  std::vector<Model::Track> baked(std::size_t joint, const Model::Clip& chain) const;
  void keep_length(Model::Track& shift) const;

  const Part& other_;
  const Part& character_;
  const Pairing& pairing_;
  std::vector<Conversion> conversions_;
};

}  // namespace playproof::gltf
