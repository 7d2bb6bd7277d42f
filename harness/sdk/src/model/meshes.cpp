#include "attributes.hpp"
#include "surfaces.hpp"

namespace playproof::gltf {
namespace {

/// What a surface, or the body of a point or a line, costs besides the numbers read for it.
constexpr std::size_t numbers_a_surface = 500;
constexpr std::size_t numbers_a_rod = 80;

/// Gives a joint the names of its mesh's morph targets, and their weights at rest.
void add_shapes(const tinygltf::Node& node, const tinygltf::Mesh& mesh, Model::Joint& joint) {
  std::size_t count = 0;
  for (const tinygltf::Primitive& primitive : mesh.primitives) {
    count = std::max(count, primitive.targets.size());
  }
  const tinygltf::Value& names = member_of(mesh.extras, "targetNames");
  for (int i = 0; i < static_cast<int>(count); ++i) {
    const bool is_named = i < static_cast<int>(names.ArrayLen()) && names.Get(i).IsString();
    joint.shapes.push_back(is_named ? names.Get(i).Get<std::string>() : fmt::format("shape {}", i));
  }
  joint.rest.weights = node.weights.empty() ? mesh.weights : node.weights;
  joint.rest.weights.resize(count);
}

class MeshReader {
 public:
  MeshReader(NumberReader& numbers, const JointMap& joints, Part& part)
      : numbers_(numbers), joints_(joints), part_(part), materials_(numbers.document) {}

  void add(int index) {
    const tinygltf::Node& node = numbers_.document.nodes[index];
    const tinygltf::Mesh& given = item_of(numbers_.document.meshes, node.mesh, "mesh");
    const std::size_t joint = *joints_[index];
    add_shapes(node, given, part_.model.joints[joint]);
    Part::Mesh mesh{joint, {.name = given.name.empty() ? part_.name_of(joint) : given.name}};
    for (const tinygltf::Primitive& primitive : given.primitives) {
      numbers_.spend(numbers_a_surface + primitive.targets.size());
      if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
        throw BadInput(fmt::format("a mesh has the unknown mode {}", primitive.mode));
      }
      if (primitive.attributes.contains("POSITION")) {
        add_primitive(primitive, node.skin, mesh);
      }
    }
    part_.meshes.push_back(std::move(mesh));
  }

 private:
  void add_primitive(const tinygltf::Primitive& primitive, int skin, Part::Mesh& mesh) {
    const Attributes attributes(numbers_, primitive);
    for (const Coating& coating : materials_.coatings_of(primitive.material)) {
      ModelSurface whole{.vertices = attributes.vertices(coating),
                         .indices = attributes.corners(),
                         .bindings = {{mesh.joint}},
                         .look = coating.look,
                         .shapes = attributes.shapes(),
                         .shaped_by = mesh.joint};
      for (std::size_t i = 0; i < whole.shapes.size(); ++i) {
        whole.add_shape(whole.shapes[i], part_.model.joints[mesh.joint].rest.weights[i]);
      }
      const bool skinned = skin >= 0 && bind(attributes, skin, whole);
      const bool has_faces = primitive.mode >= TINYGLTF_MODE_TRIANGLES;
      if (!whole.look.added) {
        mesh.facts.vertices += whole.vertices.size();
        mesh.facts.triangles += has_faces ? whole.indices.size() / 3 : 0;
      }
      mesh.facts.skinned |= skinned;
      mesh.facts.textured = mesh.facts.textured || whole.look.texture;
      if (!has_faces) {
        numbers_.spend(std::min<std::size_t>(whole.indices.size(), 1U << 24U) * numbers_a_rod);
        whole.look.glow = primitive.attributes.contains("NORMAL") ? whole.look.glow : 1;
        give_body(whole, primitive.mode == TINYGLTF_MODE_POINTS ? 1 : 2);
      } else if (skinned) {
        face_as_its_normals(whole);
      }
      add_pieces(whole, mesh);
    }
  }

  void add_pieces(const ModelSurface& whole, Part::Mesh& mesh) {
    numbers_.spend(whole.indices.size());
    for (const std::vector<ModelSurface::Offset>& shape : whole.shapes) {
      numbers_.spend(shape.empty() ? 0 : whole.indices.size() / 3);
    }
    for (ModelSurface& piece : split_by_joints(whole)) {
      mesh.surfaces.push_back(std::move(piece));
    }
  }

  bool bind(const Attributes& attributes, int index, ModelSurface& whole) {
    const tinygltf::Skin& skin = item_of(numbers_.document.skins, index, "skin");
    const std::vector<Transform> inverses = inverse_binds_of(numbers_, skin);
    if (inverses.empty() || !attributes.bind(whole.vertices, inverses.size())) {
      return false;
    }
    whole.bindings.clear();
    for (std::size_t i = 0; i < inverses.size(); ++i) {
      whole.bindings.push_back({*joints_[skin.joints[i]], inverses[i]});
    }
    return true;
  }

  NumberReader& numbers_;
  const JointMap& joints_;
  Part& part_;
  Materials materials_;
};

}  // namespace

void add_meshes(NumberReader& numbers, std::span<const int> nodes, const JointMap& joints,
                Part& part) {
  MeshReader reader(numbers, joints, part);
  for (const int index : nodes) {
    reader.add(index);
  }
}

}  // namespace playproof::gltf
