#include "skeleton_fit.hpp"

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "frames.hpp"

namespace playproof::gltf {
namespace {

/// Skeletons stand in the same pose if no bone points further than this from its partner.
constexpr double same_pose_degrees = 2;
/// Where their axes agree, other proportions still turn bones in their parents' frames: by up to
/// this much on average, and this much for a long one. Other axes turn them by 90 or 180.
constexpr double same_axes_degrees = 20;
constexpr double most_askew_degrees = 60;
/// A bone that is twisted this far about its length has another roll, and not another pose.
constexpr double most_twist_degrees = 75;
/// Shares of the skeleton's size: a bone with no direction, and a long one.
constexpr double shortest_bone = 1e-3;
constexpr double long_bone = 0.15;
constexpr double same_length = 0.01;

/// A bone, as it rests in the file and in the character.
struct BonePair {
  struct Rest {
    /// In the frame of the armature, and of the paired bone above it.
    Transform whole;
    Transform local;
  };

  std::size_t joint = 0;
  /// An earlier pair, or -1.
  int above = -1;
  Rest own;
  Rest theirs;
  /// The character's units in one of the file's, in this bone's frame, if the armatures' are alike.
  double unit = 1;
  /// Its shift at rest is the skeleton's, and not that of some moment of a clip.
  bool is_measure = true;
};

double ratio_or_one(double a, double b) {
  return a > 0 && b > 0 ? a / b : 1;
}

/// The nearest turn that takes each axis onto an axis.
Transform squared_off(const Transform& turn) {
  const auto nearest = [](Vec3 v) {
    const std::array<Vec3, 6> axes{{{1}, {-1}, {0, 1}, {0, -1}, {0, 0, 1}, {0, 0, -1}}};
    return std::ranges::max(axes, {}, [&](Vec3 axis) { return dot(axis, v); });
  };
  const Vec3 y = nearest(turn.y_axis);
  const Vec3 x = nearest(turn.x_axis - y * dot(y, turn.x_axis));
  return axes_of({x, y, cross(x, y)});
}

class SkeletonFitter {
 public:
  SkeletonFitter(const Part& other, const Part& character, const Pairing& pairing,
                 std::span<const std::size_t> joints)
      : other_(other), character_(character), pairing_(pairing) {
    const int own_armature = pairing.armature_of(joints.front());
    const int their_armature = pairing.partners_armature(joints.front());
    own_world_ = rest_within(other, -1, own_armature);
    their_world_ = rest_within(character, -1, their_armature);
    judge_rests(joints, own_armature);
    std::map<int, int> places{{-1, -1}};
    for (const std::size_t joint : joints) {
      places[static_cast<int>(joint)] = static_cast<int>(bones_.size());
      add(joint, places.at(pairing.bone_above(joint)), own_armature, their_armature);
    }
    own_parent_ = rest_within(other, own_armature, other.parent_of(joints.front()));
    their_parent_ = rest_within(character, their_armature,
                                character.parent_of(*pairing.partner(joints.front())));
    unit_ = unit_by_lengths();
  }

  /// Only a skin tells that a rest is no moment of a clip. Without that, a bone that is turned is
  /// taken to be posed if it can be, and not to have other axes.
  SkeletonFit fit() const {
    const auto lies_otherwise = [&](const BonePair& bone) {
      return is_limb(bone) && angle_between(bone.own.local.origin, bone.theirs.local.origin) >
                                  radians(same_pose_degrees);
    };
    if (bound_ || std::ranges::any_of(bones_, lies_otherwise)) {
      if (const std::optional<Transform> armature = armature_for_same_pose()) {
        return fit_by(*armature, true);
      }
    }
    const Transform armature = armature_for_same_axes();
    const BonePair* askew = bone_with_other_axes();
    askew = askew == nullptr && bound_ ? twisted_bone(armature) : askew;
    if (askew != nullptr) {
      throw BadInput(fmt::format(
          "its skeleton cannot be fitted to the character's: it rests in another pose, and the "
          "axes of \"{}\" point other ways",
          other_.name_of(bones_[askew->above].joint)));
    }
    return fit_by(armature, false);
  }

 private:
  void judge_rests(std::span<const std::size_t> joints, int own_armature) {
    using Rest = Part::Rest;
    // Blender binds a skin wherever it has last seen the armature, which a clip may have moved.
    const bool is_carried = own_armature >= 0 && pairing_.moves(own_armature);
    Rest least = other_.nodes[joints.front()].rest;
    for (const std::size_t joint : joints) {
      const Part::Node& own = other_.nodes[joint];
      const Part::Node& theirs = character_.nodes[*pairing_.partner(joint)];
      least =
          std::min({least, own.in_skin ? own.rest : least, theirs.in_skin ? theirs.rest : least});
    }
    bound_ = least >= (is_carried ? Rest::turned : Rest::shifted);
    stands_as_bound_ = least == Rest::bound;
  }

  void add(std::size_t joint, int above, int own_armature, int their_armature) {
    const BonePair top;
    const BonePair& parent = above < 0 ? top : bones_[above];
    const int own_above = above < 0 ? own_armature : static_cast<int>(parent.joint);
    const int their_above =
        above < 0 ? their_armature : static_cast<int>(*pairing_.partner(parent.joint));
    const Transform own = rest_within(other_, own_above, static_cast<int>(joint));
    const Transform theirs =
        rest_within(character_, their_above, static_cast<int>(*pairing_.partner(joint)));
    const bool scale_is_unit = bound_ || !pairing_.moves(joint, TrackPart::scale);
    const BonePair bone{
        joint,
        above,
        {parent.own.whole * own, own},
        {parent.theirs.whole * theirs, theirs},
        parent.unit * (scale_is_unit ? ratio_or_one(scale_of(own), scale_of(theirs)) : 1),
        bound_ || !pairing_.moves(joint, TrackPart::shift)};
    size_ = std::max(size_, length(bone.theirs.whole.origin));
    bones_.push_back(bone);
  }

  /// In the character's armature.
  Vec3 their_span(const BonePair& bone) const {
    return bone.theirs.whole.origin -
           (bone.above < 0 ? Vec3() : bones_[bone.above].theirs.whole.origin);
  }

  Vec3 own_span(const BonePair& bone) const {
    return bone.own.whole.origin - (bone.above < 0 ? Vec3() : bones_[bone.above].own.whole.origin);
  }

  bool has_length(const BonePair& bone) const {
    return length(their_span(bone)) > shortest_bone * size_ && length(bone.own.local.origin) > 0;
  }

  bool is_limb(const BonePair& bone) const {
    return bone.above >= 0 && bone.is_measure && has_length(bone);
  }

  double length_ratio(const BonePair& bone) const {
    return length(bone.theirs.local.origin) /
           (length(bone.own.local.origin) * (bone.above < 0 ? 1 : bones_[bone.above].unit));
  }

  /// With no bone to measure, the files are taken to share a unit, unless they are far apart.
  double unit_by_lengths() const {
    const auto median = [&](bool limbs) {
      std::vector<double> ratios;
      for (const BonePair& bone : bones_) {
        if (limbs ? is_limb(bone) : has_length(bone)) {
          ratios.push_back(length_ratio(bone));
        }
      }
      std::ranges::sort(ratios);
      return ratios.empty() ? std::nullopt : std::optional(ratios[ratios.size() / 2]);
    };
    if (const std::optional<double> measured = median(true)) {
      return *measured;
    }
    const double shared = ratio_or_one(scale_of(own_world_), scale_of(their_world_));
    const double rough = median(false).value_or(shared);
    return rough > 5 * shared || shared > 5 * rough ? rough : shared;
  }

  /// The ways in which the files may agree, likeliest first: in the frame of the first bone's
  /// parent, in that of the armature, or in the world.
  std::vector<Transform> usual_armatures() const {
    const double world_unit = unit_ * ratio_or_one(scale_of(their_world_), scale_of(own_world_));
    const double parent_unit = unit_ * ratio_or_one(scale_of(own_parent_), scale_of(their_parent_));
    return {their_parent_.scaled(parent_unit) * inverse_of(own_parent_), Transform().scaled(unit_),
            inverse_of(their_world_).scaled(world_unit) * own_world_};
  }

  /// What turns the file's first bone onto the character's.
  Transform turn_of_first_bone() const {
    const BonePair& first = bones_.front();
    return axes_of(first.theirs.whole) * inverse_of(axes_of(first.own.whole));
  }

  /// As a share of the skeleton's size.
  double misplacement(const Transform& armature) const {
    const BonePair& first = bones_.front();
    const double gap = distance(armature * first.own.whole.origin, first.theirs.whole.origin);
    return size_ > 0 ? gap / size_ : 0;
  }

  /// The first, unless a later one costs clearly less.
  template <class Cost>
  static Transform cheapest(const std::vector<Transform>& armatures, Cost cost) {
    constexpr double margin = 0.05;
    Transform best = armatures.front();
    for (const Transform& each : armatures) {
      best = cost(each) + margin < cost(best) || std::isnan(cost(best)) ? each : best;
    }
    return best;
  }

  std::optional<Transform> armature_for_same_pose() const {
    std::vector<Transform> armatures = usual_armatures();
    const Transform in_world = armatures.back();
    armatures.push_back(turn_of_first_bone().scaled(unit_));
    for (const double z_up : {-pi / 2, pi / 2}) {
      armatures.push_back(inverse_of(their_world_).turned_x(z_up) * their_world_ * in_world);
    }
    std::erase_if(armatures, [&](const Transform& armature) {
      return !std::ranges::all_of(bones_, [&](const BonePair& bone) {
        return !is_limb(bone) || angle_between(armature.along(own_span(bone)), their_span(bone)) <
                                     radians(same_pose_degrees);
      });
    });
    if (armatures.empty()) {
      return std::nullopt;
    }
    return cheapest(armatures, [&](const Transform& each) { return misplacement(each); });
  }

  Transform armature_for_same_axes() const {
    const BonePair& first = bones_.front();
    const auto cost = [&](const Transform& armature) {
      return misplacement(armature) + angle_between(armature * first.own.whole, first.theirs.whole);
    };
    const Transform usual = cheapest(usual_armatures(), cost);
    // A first bone that lies or faces another way at rest may only be posed so.
    const Transform square = squared_off(turn_of_first_bone()).scaled(unit_);
    const bool is_exact = angle_between(square, turn_of_first_bone()) < radians(same_pose_degrees);
    const bool tips = (their_world_ * square * inverse_of(own_world_)).y_axis.y <
                      0.5 * scale_of(their_world_ * square * inverse_of(own_world_));
    const bool is_convention =
        (is_exact && (bound_ || tips)) || (tips && misplacement(usual) > 0.5);
    return is_convention && cost(square) + pi / 4 < cost(usual) ? square : usual;
  }

  /// Null if each bone lies much as its partner does in its parent's frame, as it will in any pose.
  const BonePair* bone_with_other_axes() const {
    const BonePair* worst = nullptr;
    double most = 0;
    double excess = 0;
    for (const BonePair& bone : bones_) {
      if (is_limb(bone)) {
        const double span = length(their_span(bone));
        const double askew =
            degrees(angle_between(bone.own.local.origin, bone.theirs.local.origin));
        if (span > long_bone * size_ && askew > most_askew_degrees) {
          return &bone;
        }
        excess += span * (askew - same_axes_degrees);
        worst = span * askew > most ? &bone : worst;
        most = std::max(most, span * askew);
      }
    }
    return excess > 0 ? worst : nullptr;
  }

  /// One whose parent has turned further than it takes to bring it where it is.
  const BonePair* twisted_bone(const Transform& armature) const {
    const auto found = std::ranges::find_if(bones_, [&](const BonePair& bone) {
      if (!is_limb(bone)) {
        return false;
      }
      const BonePair& parent = bones_[bone.above];
      const double turn = angle_between(armature * parent.own.whole, parent.theirs.whole);
      const double swing = angle_between(armature.along(own_span(bone)), their_span(bone));
      return cos(turn / 2) < cos(swing / 2) * cos(radians(most_twist_degrees) / 2);
    });
    return found == bones_.end() ? nullptr : &*found;
  }

  SkeletonFit fit_by(const Transform& armature, bool same_pose) const {
    SkeletonFit made{armature, their_world_ * armature * inverse_of(own_world_)};
    bool other_build = false;
    for (const BonePair& bone : bones_) {
      SkeletonFit::Bone fitted{bone.joint};
      if (same_pose) {
        fitted.axes = inverse_of(axes_of(armature * bone.own.whole)) * axes_of(bone.theirs.whole);
      }
      fitted.axes = fitted.axes.scaled(1 / (unit_ * bone.unit));
      fitted.bears_body =
          bone.above < 0 || (made.bones[bone.above].bears_body && !has_length(bones_[bone.above]));
      fitted.keeps_rest = bound_;
      other_build = other_build || (!fitted.bears_body && is_limb(bone) &&
                                    std::fabs(length_ratio(bone) / unit_ - 1) > same_length);
      made.bones.push_back(fitted);
    }
    for (std::size_t i = 0; i < bones_.size(); ++i) {
      if (made.bones[i].bears_body) {
        fit_bearer(bones_[i], armature, same_pose, other_build, made.bones[i]);
      }
    }
    return made;
  }

  /// Hips that rest lower in another pose may be crouching, and then must stay low.
  void fit_bearer(const BonePair& bone, const Transform& armature, bool same_pose, bool other_build,
                  SkeletonFit::Bone& fitted) const {
    fitted.keeps_rest = stands_as_bound_ && (same_pose || other_build);
    const Vec3 own =
        bone.above < 0 ? armature * bone.own.whole.origin : armature.along(own_span(bone));
    if (fitted.keeps_rest && has_length(bone) &&
        angle_between(own, their_span(bone)) < radians(same_axes_degrees) && other_build) {
      fitted.stride = ratio_or_one(length(their_span(bone)), length(own));
    }
  }

  const Part& other_;
  const Part& character_;
  const Pairing& pairing_;
  /// Of the armatures in their worlds, and of the first bones' parents in the armatures.
  Transform own_world_;
  Transform their_world_;
  Transform own_parent_;
  Transform their_parent_;
  std::vector<BonePair> bones_;
  /// Both skeletons rest in the pose in which their skins were bound; and in that place too.
  bool bound_ = false;
  bool stands_as_bound_ = false;
  double size_ = 0;
  /// The character's units in one of the file's, in the frames of the armatures.
  double unit_ = 1;
};

}  // namespace

Transform rest_within(const Part& part, int ancestor, int joint) {
  Transform frame;
  for (; joint != ancestor && joint >= 0; joint = part.parent_of(joint)) {
    frame = part.model.joints[joint].rest.frame() * frame;
  }
  return frame;
}

SkeletonFit fit_skeleton(const Part& other, const Part& character, const Pairing& pairing,
                         std::span<const std::size_t> joints) {
  return SkeletonFitter(other, character, pairing, joints).fit();
}

}  // namespace playproof::gltf
