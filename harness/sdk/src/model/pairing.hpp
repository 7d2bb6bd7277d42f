#pragma once

#include "part.hpp"

namespace playproof::gltf {

using TrackPart = Model::Track::Part;

/// Which joint of the character each joint of another file stands for.
class Pairing {
 public:
  enum class Role : std::uint8_t {
    /// The character lacks it.
    own,
    bone,
    /// What a skeleton hangs from: Blender's armature object.
    armature,
    /// Any other thing that both have.
    object
  };

  /// Throws BadInput if the two skeletons are not of one kind.
  Pairing(const Part& other, const Part& character);

  bool has_bones() const { return std::ranges::count(roles_, Role::bone) > 0; }
  Role role(std::size_t joint) const { return roles_[joint]; }
  std::optional<std::size_t> partner(std::size_t joint) const { return partners_[joint]; }
  /// A clip takes it away from its rest, or takes this part of it away.
  bool moves(std::size_t joint) const { return moving_[joint] != 0; }
  bool moves(std::size_t joint, TrackPart part) const {
    return (moving_[joint] & bit_of(part)) != 0;
  }
  /// A joint under it has a partner.
  bool leads_to_partner(std::size_t joint) const { return leads_[joint]; }
  /// The nearest ancestor that has a partner, or that is a bone with one; or -1.
  int paired_above(std::size_t joint) const;
  int bone_above(std::size_t joint) const;
  /// The first ancestor that is not part of the skeleton, in the file or the character; or -1.
  int armature_of(std::size_t joint) const;
  int partners_armature(std::size_t joint) const;

 private:
  static unsigned bit_of(TrackPart part) { return 1U << static_cast<unsigned>(part); }

  void survey();
  void pair(std::size_t joint, std::size_t partner, Role role);
  bool may_be_bones(std::size_t joint, std::size_t partner) const;
  bool may_be_objects(std::size_t joint, std::size_t partner) const;
  bool hang_alike(std::size_t joint, std::size_t partner) const;
  double likeness(std::size_t joint, std::size_t partner) const;
  void pair_by_name(std::size_t joint, Role role);
  void pair_armatures();
  void check_tree() const;
  void check_is_not_renamed(std::size_t joint) const;
  void check_most_bones_are_paired() const;

  const Part& other_;
  const Part& character_;
  const bool other_has_skin_;
  const bool character_has_skin_;

  // For each joint of the other file.
  std::vector<Role> roles_;
  std::vector<std::optional<std::size_t>> partners_;
  std::vector<unsigned> moving_;
  /// A clip has keys for it, or for a joint under it.
  std::vector<bool> keyed_;
  std::vector<bool> leads_;
  /// It is a bone of a skin, or hangs from one.
  std::vector<bool> in_skeleton_;

  /// A joint under it has its name.
  std::vector<bool> has_namesake_below_;

  // For each joint of the character.
  std::vector<bool> partner_has_namesake_below_;
  std::vector<bool> taken_;
  std::vector<bool> partner_leads_;
  std::vector<bool> partner_in_skeleton_;
  /// The other file has a joint of just this name.
  std::vector<bool> reserved_;
  /// Those that are not taken, by their bare names.
  std::map<std::string, std::vector<std::size_t>> free_;
};

/// Whether a track holds a joint where it rests.
bool is_steady(const Model::Track& track, const JointPose& rest);

}  // namespace playproof::gltf
