#include <utility>

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "names.hpp"
#include "retargeting.hpp"

namespace playproof::gltf {
namespace {

/// As a share of its size, how far a mesh may lie from another and still be the same one.
constexpr double same_mesh_gap = 0.02;
/// The same for a skin of the same name that comes with clips, and may be shaped or posed
/// otherwise.
constexpr double same_body_gap = 0.5;
/// A skin that is this share of the character's height is a whole body.
constexpr double whole_body = 0.75;

/// `frames` are those of the joints that its surfaces are bound to.
Model::Box box_of(const Part::Mesh& mesh, std::span<const Transform> frames) {
  std::vector<Transform> corners;
  for (const ModelSurface& surface : mesh.surfaces) {
    Model piece;
    piece.surfaces = {std::make_shared<const ModelSurface>(surface)};
    const Model::Box box = piece.box(frames);
    corners.insert(corners.end(), {Transform::at(box.least), Transform::at(box.most)});
  }
  return Model().box(corners);
}

class Joiner {
 public:
  Joiner(Part& character, Part& other)
      : character_(character),
        other_(other),
        pairing_(other, character),
        retargeting_(other, character, pairing_),
        copies_(other.nodes.size()),
        places_(other.nodes.size()) {}

  void join() {
    check_shares_a_joint();
    std::vector<Model::Clip> clips;
    clips.reserve(other_.model.clips.size());
    for (const Model::Clip& clip : other_.model.clips) {
      clips.push_back(retargeting_.converted(clip));
    }
    find_copies();
    add_joints();
    for (Part::Mesh& mesh : other_.meshes) {
      add_mesh(std::move(mesh));
    }
    for (Model::Clip& clip : clips) {
      add_clip(std::move(clip));
    }
  }

 private:
  bool is_shared(std::size_t joint) const {
    return pairing_.partner(joint) || pairing_.leads_to_partner(joint);
  }

  void check_shares_a_joint() const {
    std::optional<std::size_t> stranger;
    bool moves_character = false;
    for (const Model::Clip& clip : other_.model.clips) {
      for (const Model::Track& track : clip.tracks) {
        moves_character = moves_character || is_shared(track.joint);
        if (!is_shared(track.joint)) {
          stranger = std::min(stranger.value_or(track.joint), track.joint);
        }
      }
    }
    const auto bone = std::ranges::find(other_.nodes, true, &Part::Node::in_skin);
    const bool has_skin = bone != other_.nodes.end();
    const bool is_apart = other_.meshes.empty() ? !moves_character || !pairing_.has_bones()
                                                : has_skin && !pairing_.has_bones();
    if (is_apart && stranger) {
      throw BadInput(
          fmt::format("its clips move no joint of the character, which has none called \"{}\"",
                      other_.name_of(*stranger)));
    }
    if (is_apart && !other_.meshes.empty()) {
      throw BadInput(
          fmt::format("its skin uses no joint of the character, which has none called \"{}\"",
                      other_.name_of(bone - other_.nodes.begin())));
    }
  }

  /// Where each joint of the other file will rest in the character's world.
  std::vector<Transform> future_frames(const std::vector<Transform>& theirs) const {
    std::vector<Transform> frames;
    for (std::size_t joint = 0; joint < other_.nodes.size(); ++joint) {
      const int parent = other_.parent_of(joint);
      const std::optional<std::size_t> partner = pairing_.partner(joint);
      frames.push_back(partner ? theirs[*partner]
                               : (parent < 0 ? Transform() : frames[parent]) *
                                     retargeting_.rest_of(joint).frame());
    }
    return frames;
  }

  /// A file of clips often brings the body too. That is known by its triangles and its place.
  void find_copies() {
    if (other_.meshes.empty()) {
      return;
    }
    const std::vector<Transform> theirs = character_.rest_frames();
    std::vector<Transform> own = future_frames(theirs);
    for (std::size_t joint = 0; joint < own.size(); ++joint) {
      own[joint] = own[joint] * retargeting_.into_frame_of(joint);
    }
    std::vector<Model::Box> boxes;
    std::vector<Transform> corners;
    for (const Part::Mesh& mesh : character_.meshes) {
      const Model::Box& box = boxes.emplace_back(box_of(mesh, theirs));
      corners.insert(corners.end(), {Transform::at(box.least), Transform::at(box.most)});
    }
    const Model::Box whole = Model().box(corners);
    for (const Part::Mesh& mesh : other_.meshes) {
      const Model::Box box = box_of(mesh, own);
      copies_[mesh.joint] = original_of(mesh, box, boxes);
      if (!copies_[mesh.joint] && !other_.model.clips.empty() && !boxes.empty()) {
        check_is_no_second_body(mesh, box.most.y - box.least.y, whole.most.y - whole.least.y);
      }
    }
  }

  bool have_one_name(const Part::Mesh& mesh, const Part::Mesh& theirs) const {
    const std::string name = bare_name(other_.nodes[mesh.joint].name);
    return !name.empty() && name == bare_name(character_.nodes[theirs.joint].name);
  }

  /// The joint that holds it. Of several, a namesake comes first.
  std::optional<std::size_t> original_of(const Part::Mesh& mesh, Model::Box box,
                                         const std::vector<Model::Box>& boxes) const {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      const Part::Mesh& theirs = character_.meshes[i];
      const double gap = distance(box.least, boxes[i].least) + distance(box.most, boxes[i].most);
      const bool is_partner = pairing_.partner(mesh.joint) == theirs.joint;
      const bool is_brought =
          mesh.facts.skinned && !other_.model.clips.empty() && have_one_name(mesh, theirs);
      const double most_gap =
          (is_brought ? same_body_gap : same_mesh_gap) * distance(box.least, box.most);
      if (theirs.facts.triangles == mesh.facts.triangles && (is_partner || gap <= most_gap) &&
          (!found || is_partner || have_one_name(mesh, theirs))) {
        found = theirs.joint;
      }
    }
    if (found && !mesh.facts.skinned) {
      check_moves_with(mesh.joint, *found);
    }
    return found;
  }

  void check_moves_with(std::size_t joint, std::size_t original) const {
    for (auto i = static_cast<int>(joint); i >= 0 && !is_shared(i); i = other_.parent_of(i)) {
      if (pairing_.moves(i)) {
        throw BadInput(fmt::format(
            R"(its clips move a copy of the mesh "{}" by "{}", which the character lacks)",
            character_.name_of(original), other_.name_of(i)));
      }
    }
  }

  void check_is_no_second_body(const Part::Mesh& mesh, double height, double whole_height) const {
    const auto is_namesake = [&](const Part::Mesh& theirs) { return have_one_name(mesh, theirs); };
    const bool is_animated = mesh.facts.skinned || pairing_.partner(mesh.joint);
    if ((mesh.facts.skinned && height > whole_body * whole_height) ||
        (is_animated && std::ranges::any_of(character_.meshes, is_namesake))) {
      throw BadInput(fmt::format(
          "besides clips it has a body, \"{}\", that is not the character's: export the clips "
          "without it",
          other_.name_of(mesh.joint)));
    }
  }

  void add_joints() {
    std::vector<bool> has_children(places_.size());
    for (const Model::Joint& joint : other_.model.joints) {
      if (joint.parent >= 0) {
        has_children[joint.parent] = true;
      }
    }
    for (std::size_t joint = 0; joint < places_.size(); ++joint) {
      places_[joint] = pairing_.partner(joint);
      const bool is_spent = copies_[joint] && !has_children[joint] && !other_.nodes[joint].in_skin;
      if (!places_[joint] && !is_spent) {
        places_[joint] = add_joint(joint, retargeting_.rest_of(joint));
      }
    }
  }

  std::size_t add_joint(std::size_t joint, JointPose rest) {
    Model::Joint added = other_.model.joints[joint];
    const std::size_t place = character_.nodes.size();
    added.name = other_.nodes[joint].name.empty() ? fmt::format("node {}", place) : added.name;
    added.parent = added.parent < 0 ? -1 : static_cast<int>(*places_[added.parent]);
    added.rest = std::move(rest);
    character_.model.joints.push_back(std::move(added));
    character_.nodes.push_back(other_.nodes[joint]);
    return place;
  }

  void add_mesh(Part::Mesh mesh) {
    if (copies_[mesh.joint]) {
      return;
    }
    const Model::Joint& holder = other_.model.joints[mesh.joint];
    std::size_t place = *places_[mesh.joint];
    if (pairing_.partner(mesh.joint) && !holder.shapes.empty()) {
      // The partner may have shapes of its own.
      character_.model.joints.push_back({holder.name,
                                         static_cast<int>(place),
                                         {.weights = holder.rest.weights},
                                         false,
                                         true,
                                         holder.shapes});
      place = character_.nodes.size();
      character_.nodes.push_back({holder.name});
    }
    for (ModelSurface& surface : mesh.surfaces) {
      surface.shaped_by = place;
      for (ModelSurface::Binding& binding : surface.bindings) {
        binding.inverse_bind = retargeting_.into_frame_of(binding.joint) * binding.inverse_bind;
        binding.joint = *places_[binding.joint];
      }
    }
    copies_[mesh.joint] = place;
    mesh.joint = place;
    character_.meshes.push_back(std::move(mesh));
  }

  void add_clip(Model::Clip clip) {
    for (Model::Track& track : std::exchange(clip.tracks, {})) {
      const bool is_weight = track.part == TrackPart::weight;
      const std::optional<std::size_t> place = (is_weight ? copies_ : places_)[track.joint];
      if (place && (!is_weight || find_shape(track, *place))) {
        track.joint = *place;
        clip.tracks.push_back(std::move(track));
      }
    }
    character_.model.clips.push_back(std::move(clip));
  }

  /// False for a shape that the character lacks and the track does not use.
  bool find_shape(Model::Track& track, std::size_t place) const {
    const std::vector<std::string>& own = other_.model.joints[track.joint].shapes;
    const std::vector<std::string>& theirs = character_.model.joints[place].shapes;
    if (own == theirs) {
      return true;
    }
    const auto found = std::ranges::find(theirs, own[track.shape]);
    if (found == theirs.end() &&
        std::ranges::any_of(track.values, [](Quaternion value) { return value.x != 0; })) {
      throw BadInput(
          fmt::format(R"(its clips use the shape "{}", which the character's "{}" lacks)",
                      own[track.shape], character_.name_of(place)));
    }
    track.shape = found - theirs.begin();
    return found != theirs.end();
  }

  Part& character_;
  Part& other_;
  const Pairing pairing_;
  const Retargeting retargeting_;
  // For each joint of the other file: the character's joint that holds its mesh, and that it is.
  std::vector<std::optional<std::size_t>> copies_;
  std::vector<std::optional<std::size_t>> places_;
};

}  // namespace

void join_to(Part& character, Part other) {
  Joiner(character, other).join();
}

}  // namespace playproof::gltf
