#include "surfaces.hpp"

#include <map>

namespace playproof::gltf {
namespace {

/// As a share of the primitive's size: about two pixels, when it fills half a window.
constexpr double rod_radius = 0.003;

Vec3 vector_of(const std::array<float, 3>& parts) {
  return {parts[0], parts[1], parts[2]};
}

/// The shapes of a surface whose vertices were copied, each from `origins` of its index.
auto shapes_of_copies(const ModelSurface& whole, const std::vector<std::uint32_t>& origins) {
  std::vector<std::vector<ModelSurface::Offset>> shapes;
  for (const std::vector<ModelSurface::Offset>& given : whole.shapes) {
    std::vector<ModelSurface::Offset>& shape = shapes.emplace_back();
    for (std::uint32_t copy = 0; !given.empty() && copy < origins.size(); ++copy) {
      const auto found =
          std::ranges::lower_bound(given, origins[copy], {}, &ModelSurface::Offset::vertex);
      if (found != given.end() && found->vertex == origins[copy]) {
        shape.push_back({copy, found->position, found->normal});
      }
    }
  }
  return shapes;
}

/// Moves the next triangles of `whole` into a surface, as long as their joints fit.
ModelSurface next_piece(const ModelSurface& whole, std::size_t& corner) {
  constexpr std::size_t most_joints_a_triangle = 12;
  ModelSurface piece{.look = whole.look, .shaped_by = whole.shaped_by};
  std::map<std::uint32_t, std::uint32_t> vertices;
  std::vector<std::uint32_t> origins;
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
    origins.push_back(place->first);
    ModelSurface::Vertex& vertex = piece.vertices.emplace_back(whole.vertices[place->first]);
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
  piece.shapes = shapes_of_copies(whole, origins);
  piece.measure();
  return piece;
}

double size_of(const ModelSurface& surface) {
  double size = 0;
  for (const ModelSurface::Vertex& vertex : surface.vertices) {
    size = std::max(
        size, distance(vector_of(vertex.position), vector_of(surface.vertices.front().position)));
  }
  return size > 0 ? size : 1;
}

}  // namespace

void give_body(ModelSurface& surface, std::size_t corners) {
  // A prism: three vertices about each end.
  constexpr std::array<std::uint32_t, 24> faces{0, 2, 1, 3, 4, 5, 0, 1, 4, 0, 4, 3,
                                                1, 2, 5, 1, 5, 4, 2, 0, 3, 2, 3, 5};
  const double radius = rod_radius * size_of(surface);
  ModelSurface solid;
  std::vector<std::uint32_t> origins;
  for (std::size_t first = 0; first < surface.indices.size(); first += corners) {
    const std::array ends{surface.indices[first], surface.indices[first + corners - 1]};
    const Vec3 line = vector_of(surface.vertices[ends[1]].position) -
                      vector_of(surface.vertices[ends[0]].position);
    const Vec3 along = length(line) > 0 ? normalized(line) : Vec3{0, 1, 0};
    const Vec3 across = normalized(cross(along, along.x * along.x < 0.5 ? Vec3{1} : Vec3{0, 1}));
    for (const std::uint32_t corner : faces) {
      solid.indices.push_back(static_cast<std::uint32_t>(origins.size()) + corner);
    }
    for (int i = 0; i < 6; ++i) {
      const Vec2 round = direction(tau * i / 3);
      ModelSurface::Vertex vertex = surface.vertices[origins.emplace_back(ends[i / 3])];
      const Vec3 out = across * round.x + cross(along, across) * round.y + along * (i < 3 ? -1 : 1);
      const Vec3 at = vector_of(vertex.position) + out * radius;
      vertex.position = {static_cast<float>(at.x), static_cast<float>(at.y),
                         static_cast<float>(at.z)};
      solid.vertices.push_back(vertex);
    }
  }
  surface.shapes = shapes_of_copies(surface, origins);
  surface.vertices = std::move(solid.vertices);
  surface.indices = std::move(solid.indices);
}

void face_as_its_normals(ModelSurface& surface) {
  std::vector<std::uint32_t>& order = surface.indices;
  double agreement = 0;
  for (std::size_t i = 0; i < order.size(); i += 3) {
    const auto at = [&](std::size_t k) {
      return vector_of(surface.vertices[order[i + k]].position);
    };
    agreement +=
        dot(cross(at(1) - at(0), at(2) - at(0)), vector_of(surface.vertices[order[i]].normal));
  }
  for (std::size_t i = 0; agreement < 0 && i < order.size(); i += 3) {
    std::swap(order[i + 1], order[i + 2]);
  }
}

std::vector<ModelSurface> split_by_joints(const ModelSurface& whole) {
  std::vector<ModelSurface> pieces;
  for (std::size_t corner = 0; corner < whole.indices.size();) {
    pieces.push_back(next_piece(whole, corner));
  }
  return pieces;
}

}  // namespace playproof::gltf
