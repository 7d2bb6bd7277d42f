#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playproof/quaternion.hpp"

namespace playproof {

struct ModelSurface;

/// A joint's place in its parent's frame.
struct JointPose {
  Vec3 shift;
  Quaternion turn;
  Vec3 scale{1, 1, 1};
  /// The weight of each of the joint's `shapes`.
  std::vector<double> weights;

  Transform frame() const;
};

/// One for each joint of a Model, in its order.
using ModelPose = std::vector<JointPose>;

struct Interval {
  double from = 0;
  double to = 0;
};

/// A character or a thing from glTF files. Get one from `DrawList::model`, and pose it as a Figure.
struct Model {
  /// Every node of the files is a joint.
  struct Joint {
    std::string name;
    /// An earlier joint's index, or -1.
    int parent = -1;
    JointPose rest;
    /// A skin or a clip uses it.
    bool is_bone = false;
    bool has_mesh = false;
    /// The names of its mesh's morph targets, which Blender calls shape keys.
    std::vector<std::string> shapes;
  };
  struct MeshFacts {
    std::string name;
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    bool skinned = false;
    bool textured = false;
  };
  struct Track {
    enum class Part : std::uint8_t { shift, turn, scale, weight };
    enum class Curve : std::uint8_t { step, linear, cubic };

    std::size_t joint = 0;
    Part part = Part::shift;
    Curve curve = Curve::linear;
    std::vector<double> times;
    /// A vector leaves `w` unused, and a weight is in `x`. A cubic key has three: a slope, the
    /// value and another slope.
    std::vector<Quaternion> values;
    /// For a weight, which of the joint's shapes it is of.
    std::size_t shape = 0;
  };
  struct Clip {
    std::string name;
    double seconds = 0;
    std::vector<Track> tracks;
    /// If it is alone in its file, that file's name without the extension.
    std::string file_stem;
  };
  struct Box {
    Vec3 least;
    Vec3 most;
  };

  using Surfaces = std::vector<std::shared_ptr<const ModelSurface>>;

  std::vector<Joint> joints;
  std::vector<Clip> clips;
  std::vector<MeshFacts> meshes;
  /// With their shapes at rest.
  Surfaces surfaces;
  /// What a character file adds: a turn and a size for the whole, and the game's own names.
  Transform base;
  std::map<std::string, std::size_t, std::less<>> joint_names;
  std::map<std::string, std::size_t, std::less<>> clip_names;
  /// At rest.
  double height = 0;

  /// A joint called "mixamorig:Hips" also answers to "hips". A bone comes before a mesh's node.
  std::optional<std::size_t> find_joint(std::string_view name) const;
  /// Null if there is none. A clip called "Armature|Run" also answers to "run", as does the one
  /// clip of run.glb.
  const Clip* find_clip(std::string_view name) const;
  /// Why those found nothing, with the nearest name.
  std::string no_such_joint(std::string_view name) const;
  std::string no_such_clip(std::string_view name) const;

  ModelPose at_rest() const;
  /// Blends in the joints that the clip moves; with `below`, only that one and those under it.
  /// The clip holds still before its first key and after its last.
  void overlay(ModelPose& pose, const Clip& clip, double seconds, double weight = 1,
               std::optional<std::size_t> below = {}) const;
  std::vector<Transform> frames(const ModelPose& pose, const Transform& place = {}) const;
  /// Its surfaces, with their shapes as the pose weighs them.
  Surfaces surfaces_in(const ModelPose& pose) const;
  /// Around its triangles or, if it has none, its joints.
  Box box_in(const ModelPose& pose, const Transform& place = {}) const;
  /// The same, with its shapes at rest.
  Box box(std::span<const Transform> joint_frames) const;

  /// When, about its fastest moment, a joint moves at over half its top speed. Nothing if it is
  /// still all through the clip.
  std::optional<Interval> fast_window(const Clip& clip, std::size_t joint) const;
  /// What `fast_window` has worked out, by clip and joint.
  mutable std::map<std::pair<std::size_t, std::size_t>, std::optional<Interval>> known_windows;
};

/// Where `load_model` gets its files.
struct FileReader {
  /// Throws BadInput that names the file.
  std::function<std::string(const std::string& name)> bytes;
  /// What stands before a file's name in messages.
  std::string prefix;
};

/// One character from .gltf and .glb files, whose joints are matched by name and fitted to the
/// first skin; or from one .toml character file. Throws BadInput that names the file and the cause.
Model load_model(std::span<const std::string> files, const FileReader& reader);

}  // namespace playproof
