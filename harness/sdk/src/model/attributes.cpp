#include "attributes.hpp"

#include <numeric>

namespace playproof::gltf {
namespace {

/// What a vertex costs besides the numbers that are read for it.
constexpr std::size_t numbers_a_vertex = 8;
/// The share of a vertex's weight that may lie outside its four heaviest joints.
constexpr double most_weight_lost = 0.1;

template <std::size_t Count>
void copy_floats(std::span<const double> from, std::array<float, Count>& to) {
  std::ranges::transform(from, to.begin(),
                         [](double number) { return static_cast<float>(number); });
}

struct Influence {
  double joint = 0;
  double weight = 0;
};

void bind_vertex(std::vector<Influence>& all, std::size_t joint_count, Attributes::Vertex& vertex) {
  const auto sum_of = [&] {
    return std::accumulate(all.begin(), all.end(), 0.0,
                           [](double sum, Influence each) { return sum + each.weight; });
  };
  const double whole = sum_of();
  if (all.size() > vertex.joints.size()) {
    std::ranges::stable_sort(all, std::greater(), &Influence::weight);
    all.resize(vertex.joints.size());
  }
  const double sum = sum_of();
  if (sum < (1 - most_weight_lost) * whole) {
    throw BadInput(fmt::format(
        "a vertex has {:.0f}% of its weight outside its four heaviest joints: export it with four "
        "influences a vertex",
        100 * (1 - sum / whole)));
  }
  for (std::size_t k = 0; k < all.size() && sum > 0; ++k) {
    const double joint = all[k].weight > 0 ? all[k].joint : 0;
    if (joint < 0 || joint >= static_cast<double>(joint_count)) {
      throw BadInput(
          fmt::format("a vertex uses joint {}, and its skin has {}", joint, joint_count));
    }
    vertex.joints[k] = static_cast<float>(joint);
    vertex.weights[k] = static_cast<float>(all[k].weight / sum);
  }
}

/// Places in a run of `count` indices, as a list of triangles, lines or points.
std::vector<std::size_t> unrolled(int mode, std::size_t count) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < count; ++i) {
    if (mode == TINYGLTF_MODE_POINTS) {
      places.push_back(i);
    } else if (mode == TINYGLTF_MODE_LINE_LOOP) {
      places.insert(places.end(), {i, (i + 1) % count});
    } else if ((mode == TINYGLTF_MODE_LINE && i % 2 == 1) ||
               (mode == TINYGLTF_MODE_LINE_STRIP && i > 0)) {
      places.insert(places.end(), {i - 1, i});
    } else if (mode == TINYGLTF_MODE_TRIANGLES && i % 3 == 2) {
      places.insert(places.end(), {i - 2, i - 1, i});
    } else if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && i > 1) {
      places.insert(places.end(), {i - 2, i - 1 + i % 2, i - i % 2});
    } else if (mode == TINYGLTF_MODE_TRIANGLE_FAN && i > 1) {
      places.insert(places.end(), {0, i - 1, i});
    }
  }
  return places;
}

}  // namespace

Attributes::Attributes(NumberReader& numbers, const tinygltf::Primitive& primitive)
    : numbers_(numbers),
      primitive_(primitive),
      positions_(numbers.read(primitive.attributes.at("POSITION"), "POSITION", {3})) {}

std::vector<Attributes::Vertex> Attributes::vertices(const Coating& coating) const {
  numbers_.spend(positions_.count * numbers_a_vertex);
  const auto normals = read(primitive_.attributes, "NORMAL", {3});
  const auto colors = read(primitive_.attributes, "COLOR_0", {3, 4});
  const auto texels = read(primitive_.attributes, coating.texel_attribute, {2});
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
    if (colors && coating.takes_vertex_colors) {
      std::ranges::transform((*colors)[i], color, color.begin(), std::multiplies());
    }
    if (std::exchange(last, color) != color) {
      shown = {srgb_of(color[0]), srgb_of(color[1]), srgb_of(color[2]),
               static_cast<float>(color[3])};
    }
    made[i].color = shown;
    made[i].color.a = coating.look.cutoff > 0 || coating.look.blended ? shown.a : 1;
  }
  return made;
}

bool Attributes::bind(std::vector<Vertex>& made, std::size_t joint_count) const {
  std::vector<std::pair<Numbers, Numbers>> sets;
  while (true) {
    auto joints = read(primitive_.attributes, fmt::format("JOINTS_{}", sets.size()), {4});
    auto weights = read(primitive_.attributes, fmt::format("WEIGHTS_{}", sets.size()), {4});
    if (!joints || !weights) {
      break;
    }
    sets.emplace_back(std::move(*joints), std::move(*weights));
  }
  std::vector<Influence> all;
  for (std::size_t i = 0; i < made.size(); ++i) {
    all.clear();
    for (const auto& [joints, weights] : sets) {
      for (std::size_t k = 0; k < joints.width; ++k) {
        all.push_back({joints[i][k], std::max(weights[i][k], 0.0)});
      }
    }
    bind_vertex(all, joint_count, made[i]);
  }
  return !sets.empty();
}

std::vector<std::vector<ModelSurface::Offset>> Attributes::shapes() const {
  std::vector<std::vector<ModelSurface::Offset>> made;
  const bool has_normals = primitive_.attributes.contains("NORMAL");
  for (const std::map<std::string, int>& target : primitive_.targets) {
    for (const auto& [name, accessor] : target) {
      if (name.starts_with("COLOR_") || name.starts_with("TEXCOORD_")) {
        throw BadInput("a morph target changes colours or texels, which is not supported");
      }
    }
    const auto positions = read(target, "POSITION", {3});
    const auto normals = has_normals ? read(target, "NORMAL", {3}) : std::nullopt;
    std::vector<ModelSurface::Offset>& shape = made.emplace_back();
    for (std::uint32_t i = 0; (positions || normals) && i < positions_.count; ++i) {
      ModelSurface::Offset offset{i};
      if (positions) {
        copy_floats((*positions)[i], offset.position);
      }
      if (normals) {
        copy_floats((*normals)[i], offset.normal);
      }
      if (constexpr std::array<float, 3> none{}; offset.position != none || offset.normal != none) {
        shape.push_back(offset);
      }
    }
  }
  return made;
}

std::vector<std::uint32_t> Attributes::corners() const {
  std::vector<double> order(positions_.count);
  std::iota(order.begin(), order.end(), 0);
  if (primitive_.indices >= 0) {
    order = numbers_.read(primitive_.indices, "indices", {1}).all;
  }
  std::vector<std::uint32_t> made;
  for (const std::size_t place : unrolled(primitive_.mode, order.size())) {
    const double index = order[place];
    if (index < 0 || index >= static_cast<double>(positions_.count)) {
      throw BadInput(
          fmt::format("a triangle uses vertex {}, and its mesh has {}", index, positions_.count));
    }
    made.push_back(static_cast<std::uint32_t>(index));
  }
  return made;
}

std::optional<Numbers> Attributes::read(const std::map<std::string, int>& accessors,
                                        const std::string& name,
                                        std::initializer_list<std::size_t> widths) const {
  const auto found = accessors.find(name);
  if (found == accessors.end()) {
    return std::nullopt;
  }
  Numbers numbers = numbers_.read(found->second, name, widths);
  if (numbers.count != positions_.count) {
    throw BadInput(
        fmt::format("a mesh has {} of {} for {} vertices", numbers.count, name, positions_.count));
  }
  return numbers;
}

}  // namespace playproof::gltf
