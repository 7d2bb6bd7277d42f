#include "retargeting.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "frames.hpp"
#include "skeleton_fit.hpp"

namespace playproof::gltf {
namespace {

using Key = Quaternion;
using Role = Pairing::Role;

constexpr double baked_keys_a_second = 120;
constexpr double most_baked_keys = 20'000;

Vec3 vector_in(Key key) {
  return {key.x, key.y, key.z};
}

Key key_of(Vec3 v) {
  return {v.x, v.y, v.z, 0};
}

bool is_slope(const Model::Track& track, std::size_t value) {
  return track.curve == Model::Track::Curve::cubic && value % 3 != 1;
}

bool is_unturned(const Transform& frame) {
  return angle_between(frame, Transform()) < 1e-3;
}

bool scales_evenly(Vec3 scale) {
  return std::fabs(scale.x - scale.y) + std::fabs(scale.y - scale.z) <= 1e-3 * length(scale);
}

/// Whether each part of `before * P * after` depends on the same part of P alone.
bool converts_by_parts(const Transform& before, const Transform& after, const JointPose& rest,
                       std::span<const Model::Track> tracks) {
  const auto is_even = [](const Model::Track& track) {
    return track.part != TrackPart::scale ||
           std::ranges::all_of(track.values, scales_evenly, vector_in);
  };
  return keeps_shapes(before) && keeps_shapes(after) &&
         length(after.origin) <= 1e-6 * scale_of(after) &&
         (is_unturned(after) ||
          (scales_evenly(rest.scale) && std::ranges::all_of(tracks, is_even)));
}

Model::Track converted_by_parts(Model::Track track, const Transform& before,
                                const Transform& after) {
  const Quaternion first = pose_in(after).turn;
  const Quaternion last = pose_in(before).turn;
  for (std::size_t i = 0; i < track.values.size(); ++i) {
    Key& value = track.values[i];
    if (track.part == TrackPart::turn) {
      value = product(last, product(value, first));
    } else if (track.part == TrackPart::scale) {
      value = value * (scale_of(before) * scale_of(after));
    } else {
      value =
          key_of(before.along(vector_in(value)) + (is_slope(track, i) ? Vec3() : before.origin));
    }
  }
  return track;
}

/// Every key, the moment before each step, and enough between them to follow a curve.
std::vector<double> moments_of(const Model::Clip& clip) {
  std::set<double> moments;
  for (const Model::Track& track : clip.tracks) {
    for (const double time : track.times) {
      moments.insert(time);
      moments.insert(track.curve == Model::Track::Curve::step ? std::max(0.0, time - 1e-6) : time);
    }
  }
  const double end = *moments.rbegin();
  const auto count = static_cast<int>(std::min(end * baked_keys_a_second, most_baked_keys));
  for (int i = 0; i < count; ++i) {
    moments.insert(end * i / count);
  }
  return {moments.begin(), moments.end()};
}

}  // namespace

Retargeting::Retargeting(const Part& other, const Part& character, const Pairing& pairing)
    : other_(other), character_(character), pairing_(pairing), conversions_(other.nodes.size()) {
  std::vector<std::optional<Transform>> worlds(conversions_.size());
  fit_bones(worlds);
  // What stands beside a skeleton in its file keeps its place beside it.
  const auto first =
      std::ranges::find_if(worlds, [](const auto& each) { return each.has_value(); });
  const Transform world = first == worlds.end() ? Transform() : **first;
  for (std::size_t joint = 0; joint < conversions_.size(); ++joint) {
    fit_joint(joint, worlds[joint].value_or(world));
    if (!std::isfinite(scale_of(converted_rest(joint)) + length(converted_rest(joint).origin))) {
      throw BadInput(fmt::format("\"{}\" cannot be fitted to the character, as a scale is 0",
                                 other.name_of(joint)));
    }
  }
}

void Retargeting::fit_bones(std::vector<std::optional<Transform>>& worlds) {
  using Armatures = std::pair<int, int>;
  std::map<Armatures, std::vector<std::size_t>> skeletons;
  std::vector<Armatures> armatures(conversions_.size());
  for (std::size_t joint = 0; joint < conversions_.size(); ++joint) {
    if (pairing_.role(joint) == Role::bone) {
      const int above = pairing_.bone_above(joint);
      armatures[joint] =
          above >= 0 ? armatures[above]
                     : Armatures{pairing_.armature_of(joint), pairing_.partners_armature(joint)};
      skeletons[armatures[joint]].push_back(joint);
    }
  }
  for (const auto& [each, joints] : skeletons) {
    SkeletonFit fit = fit_skeleton(other_, character_, pairing_, joints);
    if (const int armature = each.first; armature >= 0) {
      // The rest of an armature that travels is only where it was at some moment.
      if (pairing_.moves(armature, TrackPart::shift) &&
          rest_within(character_, -1, each.second).origin == Vec3()) {
        fit.world.origin = {};
      }
      if (pairing_.role(armature) == Role::armature) {
        conversions_[armature].after = inverse_of(fit.armature);
        worlds[armature] = fit.world;
      }
    }
    for (const SkeletonFit::Bone& bone : fit.bones) {
      conversions_[bone.joint] = {.after = bone.axes,
                                  .keeps_rest = bone.keeps_rest,
                                  .bears_body = bone.bears_body,
                                  .stride = bone.stride};
      worlds[bone.joint] = fit.world;
    }
  }
}

void Retargeting::fit_joint(std::size_t joint, const Transform& world) {
  Conversion& made = conversions_[joint];
  const std::optional<std::size_t> partner = pairing_.partner(joint);
  made.anchor = partner ? pairing_.paired_above(joint) : other_.parent_of(joint);
  made.before = made.anchor < 0 ? world : into_frame_of(made.anchor);
  if (!partner) {
    made.after = Transform().scaled(1 / scale_of(made.before));
    return;
  }
  const int their_anchor = made.anchor < 0 ? -1 : static_cast<int>(*pairing_.partner(made.anchor));
  made.before = inverse_of(rest_within(character_, their_anchor, character_.parent_of(*partner))) *
                made.before;
  if (pairing_.role(joint) == Role::object) {
    const Transform own = converted_rest(joint);
    const Transform theirs = character_.model.joints[*partner].rest.frame();
    if (scale_of(own) * scale_of(theirs) == 0 || pairing_.moves(joint, TrackPart::scale)) {
      made.after = inverse_of(axes_of(made.before).scaled(scale_of(made.before)));
    } else if (pairing_.moves(joint)) {
      made.after = inverse_of(axes_of(made.before)).scaled(scale_of(theirs) / scale_of(own));
    } else {
      made.after = inverse_of(own) * theirs;
    }
  }
}

Transform Retargeting::converted_rest(std::size_t joint) const {
  const Conversion& conversion = conversions_[joint];
  return conversion.before * rest_within(other_, conversion.anchor, static_cast<int>(joint)) *
         conversion.after;
}

JointPose Retargeting::rest_of(std::size_t joint) const {
  const Conversion& conversion = conversions_[joint];
  JointPose rest = other_.model.joints[joint].rest;
  if (converts_by_parts(conversion.before, conversion.after, rest, {})) {
    rest.shift = conversion.before * rest.shift;
    rest.turn = product(pose_in(conversion.before).turn, rest.turn);
    return rest;
  }
  JointPose whole = pose_in(converted_rest(joint));
  whole.weights = std::move(rest.weights);
  return whole;
}

Transform Retargeting::into_frame_of(std::size_t joint) const {
  return inverse_of(conversions_[joint].after);
}

Model::Clip Retargeting::converted(const Model::Clip& clip) const {
  Model::Clip made{clip.name, clip.seconds};
  std::vector<Model::Clip> each(conversions_.size());
  for (const Model::Track& track : clip.tracks) {
    (track.part == TrackPart::weight ? made : each[track.joint]).tracks.push_back(track);
  }
  for (std::size_t joint = 0; joint < each.size(); ++joint) {
    for (Model::Track& track : tracks_of(joint, each)) {
      if (track.part == TrackPart::shift && pairing_.role(joint) == Role::bone) {
        keep_length(track);
      }
      made.tracks.push_back(std::move(track));
    }
  }
  return made;
}

std::vector<Model::Track> Retargeting::tracks_of(std::size_t joint,
                                                 const std::vector<Model::Clip>& each) const {
  const Conversion& conversion = conversions_[joint];
  Model::Clip chain = each[joint];
  for (int i = other_.parent_of(joint); i != conversion.anchor; i = other_.parent_of(i)) {
    std::ranges::copy_if(each[i].tracks, std::back_inserter(chain.tracks), [&](const auto& track) {
      return !is_steady(track, other_.model.joints[i].rest);
    });
  }
  const Transform before =
      conversion.before * rest_within(other_, conversion.anchor, other_.parent_of(joint));
  if (chain.tracks.size() > each[joint].tracks.size() ||
      !converts_by_parts(before, conversion.after, other_.model.joints[joint].rest, chain.tracks)) {
    return chain.tracks.empty() ? chain.tracks : baked(joint, chain);
  }
  for (Model::Track& track : chain.tracks) {
    track = converted_by_parts(std::move(track), before, conversion.after);
  }
  return chain.tracks;
}

std::vector<Model::Track> Retargeting::baked(std::size_t joint, const Model::Clip& chain) const {
  const Conversion& conversion = conversions_[joint];
  const std::vector<double> moments = moments_of(chain);
  std::vector<Model::Track> tracks;
  for (const TrackPart part : {TrackPart::shift, TrackPart::turn, TrackPart::scale}) {
    tracks.push_back({.joint = joint, .part = part, .times = moments});
  }
  ModelPose pose = other_.model.at_rest();
  for (const double moment : moments) {
    other_.model.overlay(pose, chain, moment);
    Transform frame = conversion.after;
    for (auto i = static_cast<int>(joint); i != conversion.anchor; i = other_.parent_of(i)) {
      frame = pose[i].frame() * frame;
    }
    if (is_sheared(conversion.before * frame)) {
      throw BadInput(
          fmt::format("\"{}\" cannot be fitted to the character, as it is scaled unevenly",
                      other_.name_of(joint)));
    }
    const JointPose made = pose_in(conversion.before * frame);
    tracks[0].values.push_back(key_of(made.shift));
    tracks[1].values.push_back(made.turn);
    tracks[2].values.push_back(key_of(made.scale));
  }
  return tracks;
}

/// Blender keys the shift of every bone, which would give the character the other's proportions.
void Retargeting::keep_length(Model::Track& shift) const {
  const Conversion& conversion = conversions_[shift.joint];
  const Vec3 own = converted_rest(shift.joint).origin;
  if (!conversion.keeps_rest && (conversion.bears_body || !is_steady(shift, {own}))) {
    return;
  }
  const Vec3 theirs = character_.model.joints[*pairing_.partner(shift.joint)].rest.shift;
  for (std::size_t i = 0; i < shift.values.size(); ++i) {
    const Vec3 value = vector_in(shift.values[i]);
    shift.values[i] = key_of(is_slope(shift, i) ? value * conversion.stride
                                                : theirs + (value - own) * conversion.stride);
  }
}

}  // namespace playproof::gltf
