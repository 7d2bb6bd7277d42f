#pragma once

#include <cmath>

#include "harness/model/sketch.hpp"

namespace playproof {

/// One character and one clip, as some exporter might write them. Every field but the last few
/// changes only how they are written down.
struct Puppet {
  bool has_body = false;
  bool has_clip = false;
  /// Some files of clips have nodes alone.
  bool has_skin = true;
  std::string prefix;
  std::string armature = "Armature";
  std::string body = "Body";
  bool is_nameless = false;
  /// The bones' units in a metre, and the world's.
  double unit = 1;
  double world_unit = 1;
  /// Of the armature, with the bones turned back within it.
  double armature_tilt = 0;
  /// Of each bone's own axes.
  Transform axes;
  /// Where the whole stands in its file.
  Transform place;
  bool has_root_bone = false;
  /// The clip carries the armature, or else the first bone.
  bool armature_travels = false;
  /// How far through the clip its nodes rest.
  double rests_at = 0;

  double leg = 0.4;
  /// How far its arm hangs in the pose in which it was bound.
  double droop = 0;

  struct Bone {
    std::string name;
    int parent;
    Vec3 shift;
    /// At the clip's end, in radians.
    Vec3 turn;
  };

  std::vector<Bone> bones() const {
    return {{"Hips", -1, {0, 2 * leg + 0.1, 0}, {0, 0.5, 0}},
            {"Spine", 0, {0, 0.2, 0}, {0.6, 0, 0}},
            {"Head", 1, {0, 0.4, 0.02}},
            {"Arm", 1, {0.2, 0.3, 0}, {0, 1, 0.2}},
            {"Hand", 3, {0.5, 0, 0}, {0, 0, 0.5}},
            {"Finger", 4, {0.1, 0, 0.02}},
            {"Leg", 0, {0.1, -0.1, 0}, {-0.8, 0, 0}},
            {"Knee", 6, {0, -leg, 0.02}},
            {"Foot", 7, {0, -leg, 0}}};
  }

  /// In metres, with +y up. With no `share` of the clip, they are as they were bound.
  std::vector<Transform> true_frames(std::optional<double> share) const {
    std::vector<Transform> frames;
    for (const Bone& bone : bones()) {
      const Transform above = bone.parent < 0 ? travel(share.value_or(0)) : frames[bone.parent];
      frames.push_back(above.moved(bone.shift)
                           .turned(bone.turn * share.value_or(0))
                           .turned_z(!share && bone.name == "Arm" ? -droop : 0));
    }
    return frames;
  }

  GltfSketch sketch() const {
    GltfSketch made;
    const std::vector<Node> bound = nodes(std::nullopt);
    const std::vector<Node> resting = nodes(rests_at > 0 ? std::optional(rests_at) : std::nullopt);
    std::vector<float> inverses;
    for (std::size_t i = 0; i < bound.size(); ++i) {
      const JointPose rest = local_pose(resting, i);
      made.json["nodes"][i].update({{"name", is_nameless ? "" : bound[i].name},
                                    {"translation", floats(rest.shift)},
                                    {"rotation", floats(rest.turn)},
                                    {"scale", floats(rest.scale)}});
      if (i > 0) {
        made.json["nodes"][bound[i].parent]["children"].push_back(i);
        add_matrix(inverted(bound[i].frame), inverses);
      }
      if (i > 0 && has_skin) {
        made.json["skins"][0]["joints"].push_back(i);
      }
    }
    if (has_skin) {
      made.json["skins"][0]["inverseBindMatrices"] = made.numbers("MAT4", inverses);
    }
    if (has_body) {
      add_body(bound, made);
    }
    if (has_clip) {
      add_clip(made);
    }
    return made;
  }

 private:
  struct Node {
    std::string name;
    int parent;
    Transform frame;
  };

  static Transform travel(double share) { return Transform::at(Vec3{0, -0.2, 1} * share); }

  /// Of one that scales all ways alike.
  static Transform inverted(const Transform& frame) {
    const auto& [x, y, z, origin] = frame;
    return Transform{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}
        .scaled(1 / dot(x, x))
        .moved(-origin);
  }

  static std::vector<float> floats(Vec3 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
  }

  static std::vector<float> floats(Quaternion q) {
    std::vector<float> parts = floats(Vec3{q.x, q.y, q.z});
    parts.push_back(static_cast<float>(q.w));
    return parts;
  }

  static void append(std::vector<float>& to, const std::vector<float>& more) {
    to.insert(to.end(), more.begin(), more.end());
  }

  static void add_matrix(const Transform& frame, std::vector<float>& to) {
    for (const Vec3 column : {frame.x_axis, frame.y_axis, frame.z_axis, frame.origin}) {
      append(to,
             floats(Quaternion{column.x, column.y, column.z, to.size() % 16 == 12 ? 1.0 : 0.0}));
    }
  }

  static JointPose local_pose(const std::vector<Node>& all, std::size_t i) {
    const Transform own = i == 0 ? all[0].frame : inverted(all[all[i].parent].frame) * all[i].frame;
    const double scale = length(own.x_axis);
    return {own.origin, Quaternion::of(own.scaled(1 / scale)), {scale, scale, scale}};
  }

  std::vector<Node> nodes(std::optional<double> share) const {
    const Transform world = place.scaled(world_unit);
    const Transform carried = world * travel(share.value_or(0));
    std::vector<Node> all{
        {armature, -1,
         (armature_travels ? carried : world).turned_x(armature_tilt).scaled(1 / unit)}};
    if (has_root_bone) {
      all.push_back({prefix + "Root", 0, carried.turned_x(-pi / 2).scaled(1 / unit)});
    }
    const auto first = static_cast<int>(all.size());
    const std::vector<Transform> frames = true_frames(share);
    for (const Bone& bone : bones()) {
      all.push_back({prefix + bone.name, first + bone.parent,
                     (world * frames[all.size() - first] * axes).scaled(1 / unit)});
    }
    return all;
  }

  /// A small triangle at each bone.
  void add_body(const std::vector<Node>& bound, GltfSketch& made) const {
    std::vector<float> positions;
    std::vector<float> weights;
    std::vector<std::uint16_t> joints;
    const std::vector<Transform> frames = true_frames(std::nullopt);
    for (std::size_t i = 0; i < frames.size(); ++i) {
      for (const Vec3 corner : {Vec3{0.05, 0, 0}, Vec3{0, 0.05, 0}, Vec3{0, 0, 0.05}}) {
        append(positions, floats(place.scaled(world_unit) * (frames[i] * corner)));
        append(weights, {1, 0, 0, 0});
        joints.insert(joints.end(),
                      {static_cast<std::uint16_t>(i + (has_root_bone ? 1 : 0)), 0, 0, 0});
      }
    }
    made.primitive()["attributes"] = {{"POSITION", made.numbers("VEC3", positions)},
                                      {"JOINTS_0", made.numbers("VEC4", joints)},
                                      {"WEIGHTS_0", made.numbers("VEC4", weights)}};
    made.json["nodes"].push_back({{"name", is_nameless ? "" : body}, {"mesh", 0}, {"skin", 0}});
    GltfSketch::Json& children = made.json["nodes"][0]["children"];
    children.insert(children.begin(), bound.size());
  }

  /// As Blender does, it keys every part of every node.
  void add_clip(GltfSketch& made) const {
    GltfSketch::Json clip{{"name", "Go"}};
    const int times = made.numbers("SCALAR", {0, 0.5F, 1});
    for (std::size_t i = 0; i < nodes(0).size(); ++i) {
      std::map<std::string, std::vector<float>> keys;
      for (const double share : {0.0, 0.5, 1.0}) {
        const JointPose pose = local_pose(nodes(share), i);
        append(keys["translation"], floats(pose.shift));
        append(keys["rotation"], floats(pose.turn));
        append(keys["scale"], floats(pose.scale));
      }
      for (const auto& [path, values] : keys) {
        clip["channels"].push_back(
            {{"sampler", clip["samplers"].size()}, {"target", {{"node", i}, {"path", path}}}});
        clip["samplers"].push_back(
            {{"input", times},
             {"output", made.numbers(path == "rotation" ? "VEC4" : "VEC3", values)}});
      }
    }
    made.json["animations"].push_back(clip);
  }
};

}  // namespace playproof
