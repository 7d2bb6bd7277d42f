#include <numeric>

#include "playproof/detail/digest.hpp"

#include "materials.hpp"

namespace playproof::gltf {
namespace {

using Vertex = ModelSurface::Vertex;

/// What a vertex, or a surface, costs besides the numbers that are read for it.
constexpr std::size_t numbers_a_vertex = 8;
constexpr std::size_t numbers_a_surface = 500;

template <std::size_t Count>
void copy_floats(std::span<const double> from, std::array<float, Count>& to) {
  std::ranges::transform(from, to.begin(),
                         [](double number) { return static_cast<float>(number); });
}

/// One primitive's attributes.
class Attributes {
 public:
  Attributes(NumberReader& numbers, const tinygltf::Primitive& primitive)
      : numbers_(numbers),
        primitive_(primitive),
        positions_(numbers.read(primitive.attributes.at("POSITION"), "POSITION", {3})) {
    numbers.spend(positions_.count * numbers_a_vertex);
  }

  std::vector<Vertex> vertices(const Coating& coating) const {
    const auto normals = read("NORMAL", {3});
    const auto colors = read("COLOR_0", {3, 4});
    const auto texels = read(coating.texel_attribute, {2});
    std::vector<Vertex> made(positions_.count);
    std::array<double, 4> last{};
    Color shown{0, 0, 0, 0};
    for (std::size_t i = 0; i < made.size(); ++i) {
      copy_floats(positions_[i], made[i].position);
      if (normals) {
        copy_floats((*normals)[i], made[i].normal);
      }
      if (texels) {
        const Vec2 at = coating.texel_placing * Vec2{(*texels)[i][0], (*texels)[i][1]};
        copy_floats(std::array{at.x, at.y}, made[i].texel);
      }
      std::array<double, 4> color = coating.color;
      if (colors) {
        std::ranges::transform((*colors)[i], color, color.begin(), std::multiplies());
      }
      if (std::exchange(last, color) != color) {
        shown = {srgb_of(color[0]), srgb_of(color[1]), srgb_of(color[2]),
                 static_cast<float>(color[3])};
      }
      made[i].color = shown;
      made[i].color.a = coating.look.cutoff > 0 ? shown.a : 1;
    }
    return made;
  }

  /// False if it has no joints and weights.
  bool bind(std::vector<Vertex>& made, std::size_t joint_count) const {
    const auto joints = read("JOINTS_0", {4});
    const auto weights = read("WEIGHTS_0", {4});
    for (std::size_t i = 0; joints && weights && i < made.size(); ++i) {
      const std::span<const double> own = (*weights)[i];
      const double sum = std::accumulate(own.begin(), own.end(), 0.0);
      for (std::size_t k = 0; k < own.size() && sum > 0; ++k) {
        const double joint = own[k] > 0 ? (*joints)[i][k] : 0;
        if (joint < 0 || joint >= static_cast<double>(joint_count)) {
          throw BadInput(
              fmt::format("a vertex uses joint {}, and its skin has {}", joint, joint_count));
        }
        made[i].joints[k] = static_cast<float>(joint);
        made[i].weights[k] = static_cast<float>(std::max(own[k], 0.0) / sum);
      }
    }
    return joints && weights;
  }

  /// Three to a triangle.
  std::vector<std::uint32_t> corners() const {
    std::vector<double> order(positions_.count);
    std::iota(order.begin(), order.end(), 0);
    if (primitive_.indices >= 0) {
      order = numbers_.read(primitive_.indices, "indices", {1}).all;
    }
    const bool is_list = primitive_.mode == TINYGLTF_MODE_TRIANGLES;
    const bool is_fan = primitive_.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    std::vector<std::uint32_t> made;
    for (std::size_t i = 0; i + 2 < order.size(); i += is_list ? 3 : 1) {
      const std::size_t swap = is_list || is_fan ? 0 : i % 2;
      for (const double index : {order[is_fan ? 0 : i], order[i + 1 + swap], order[i + 2 - swap]}) {
        if (index < 0 || index >= static_cast<double>(positions_.count)) {
          throw BadInput(fmt::format("a triangle uses vertex {}, and its mesh has {}", index,
                                     positions_.count));
        }
        made.push_back(static_cast<std::uint32_t>(index));
      }
    }
    return made;
  }

 private:
  std::optional<Numbers> read(const std::string& name,
                              std::initializer_list<std::size_t> widths) const {
    const auto found = primitive_.attributes.find(name);
    if (found == primitive_.attributes.end()) {
      return std::nullopt;
    }
    Numbers numbers = numbers_.read(found->second, name, widths);
    if (numbers.count != positions_.count) {
      throw BadInput(fmt::format("a mesh has {} of {} for {} vertices", numbers.count, name,
                                 positions_.count));
    }
    return numbers;
  }

  NumberReader& numbers_;
  const tinygltf::Primitive& primitive_;
  Numbers positions_;
};

std::vector<ModelSurface::Binding> bindings_of(NumberReader& numbers, const tinygltf::Skin& skin,
                                               const JointMap& joints) {
  numbers.spend(skin.joints.size() * 16);
  std::vector<ModelSurface::Binding> bindings(skin.joints.size());
  std::ranges::transform(skin.joints, bindings.begin(),
                         [&](int node) { return ModelSurface::Binding{joints[node]}; });
  if (skin.inverseBindMatrices >= 0) {
    const Numbers matrices = numbers.read(skin.inverseBindMatrices, "a skin's matrices", {16});
    if (matrices.count < bindings.size()) {
      throw BadInput(
          fmt::format("a skin has {} matrices for {} joints", matrices.count, bindings.size()));
    }
    for (std::size_t i = 0; i < bindings.size(); ++i) {
      bindings[i].inverse_bind = transform_of(matrices[i]);
    }
  }
  return bindings;
}

void bound_bindings(ModelSurface& piece) {
  constexpr double far = std::numeric_limits<double>::max();
  for (ModelSurface::Binding& binding : piece.bindings) {
    binding.least = {far, far, far};
    binding.most = -binding.least;
  }
  for (const Vertex& vertex : piece.vertices) {
    const Vec3 at{vertex.position[0], vertex.position[1], vertex.position[2]};
    for (std::size_t k = 0; k < vertex.joints.size(); ++k) {
      if (vertex.weights[k] > 0) {
        ModelSurface::Binding& binding = piece.bindings[static_cast<std::size_t>(vertex.joints[k])];
        const Vec3 a = binding.least;
        const Vec3 b = binding.most;
        binding.least = {std::min(a.x, at.x), std::min(a.y, at.y), std::min(a.z, at.z)};
        binding.most = {std::max(b.x, at.x), std::max(b.y, at.y), std::max(b.z, at.z)};
      }
    }
  }
}

/// Moves the next triangles of `whole` into a surface, as long as their joints fit.
ModelSurface next_piece(const ModelSurface& whole, std::size_t& corner) {
  constexpr std::size_t most_joints_a_triangle = 12;
  ModelSurface piece{.look = whole.look};
  std::map<std::uint32_t, std::uint32_t> vertices;
  std::map<std::size_t, std::size_t> bindings;
  for (;
       corner < whole.indices.size() &&
       (corner % 3 != 0 || bindings.size() + most_joints_a_triangle <= ModelSurface::most_bindings);
       ++corner) {
    const auto [place, is_new] = vertices.emplace(whole.indices[corner], vertices.size());
    piece.indices.push_back(place->second);
    if (!is_new) {
      continue;
    }
    Vertex& vertex = piece.vertices.emplace_back(whole.vertices[place->first]);
    for (std::size_t k = 0; k < vertex.joints.size(); ++k) {
      const auto joint = static_cast<std::size_t>(std::exchange(vertex.joints[k], 0));
      if (vertex.weights[k] > 0) {
        vertex.joints[k] =
            static_cast<float>(bindings.emplace(joint, bindings.size()).first->second);
      }
    }
  }
  piece.bindings.resize(bindings.size());
  for (const auto& [theirs, own] : bindings) {
    piece.bindings[own] = whole.bindings[theirs];
  }
  bound_bindings(piece);
  const ModelSurface::Look& look = piece.look;
  const std::array<double, 6> settings{
      1.0 * look.wrap[0],         1.0 * look.wrap[1], look.hard_texels ? 1.0 : 0.0,
      look.two_sided ? 1.0 : 0.0, look.glow,          look.cutoff};
  piece.digest = digest_values(
      piece.vertices, digest_values(piece.indices, digest_values(settings, look.texture.digest())));
  return piece;
}

bool has_triangles(const tinygltf::Primitive& primitive) {
  return primitive.mode >= TINYGLTF_MODE_TRIANGLES &&
         primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN && primitive.attributes.contains("POSITION");
}

void add_mesh(NumberReader& numbers, Materials& materials, int index, const JointMap& joints,
              Model& model) {
  const tinygltf::Model& document = numbers.document;
  const tinygltf::Node& node = document.nodes[index];
  const tinygltf::Mesh& mesh = item_of(document.meshes, node.mesh, "mesh");
  Model::MeshFacts facts{.name = mesh.name.empty() ? model.joints[joints[index]].name : mesh.name};
  for (const tinygltf::Primitive& primitive : mesh.primitives) {
    numbers.spend(numbers_a_surface);
    if (!has_triangles(primitive)) {
      continue;
    }
    const Attributes attributes(numbers, primitive);
    const Coating coating = materials.coating_of(primitive.material);
    ModelSurface whole{
        attributes.vertices(coating), attributes.corners(), {{joints[index]}}, coating.look};
    if (node.skin >= 0) {
      auto bindings = bindings_of(numbers, item_of(document.skins, node.skin, "skin"), joints);
      if (!bindings.empty() && attributes.bind(whole.vertices, bindings.size())) {
        whole.bindings = std::move(bindings);
        facts.skinned = true;
      }
    }
    facts.vertices += whole.vertices.size();
    facts.triangles += whole.indices.size() / 3;
    facts.textured = facts.textured || whole.look.texture;
    for (std::size_t corner = 0; corner < whole.indices.size();) {
      model.surfaces.push_back(std::make_shared<const ModelSurface>(next_piece(whole, corner)));
      numbers.spend(model.surfaces.back()->indices.size());
    }
  }
  model.meshes.push_back(std::move(facts));
}

}  // namespace

void add_meshes(NumberReader& numbers, std::span<const int> nodes, const JointMap& joints,
                Model& model) {
  Materials materials(numbers.document);
  for (const int index : nodes) {
    if (numbers.document.nodes[index].mesh >= 0) {
      add_mesh(numbers, materials, index, joints, model);
    }
  }
}

}  // namespace playproof::gltf
