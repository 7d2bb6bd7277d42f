#include "playproof/detail/model_surface.hpp"

#include "playproof/detail/digest.hpp"

namespace playproof {

void ModelSurface::measure() {
  constexpr double far = std::numeric_limits<double>::max();
  for (Binding& binding : bindings) {
    binding.least = {far, far, far};
    binding.most = -binding.least;
  }
  for (const Vertex& vertex : vertices) {
    const Vec3 at{vertex.position[0], vertex.position[1], vertex.position[2]};
    for (std::size_t k = 0; k < vertex.joints.size(); ++k) {
      if (vertex.weights[k] > 0) {
        Binding& binding = bindings[static_cast<std::size_t>(vertex.joints[k])];
        const Vec3 a = binding.least;
        const Vec3 b = binding.most;
        binding.least = {std::min(a.x, at.x), std::min(a.y, at.y), std::min(a.z, at.z)};
        binding.most = {std::max(b.x, at.x), std::max(b.y, at.y), std::max(b.z, at.z)};
      }
    }
  }
  const std::array<double, 6> settings{
      1.0 * look.wrap[0],         1.0 * look.wrap[1], look.hard_texels ? 1.0 : 0.0,
      look.two_sided ? 1.0 : 0.0, look.glow,          look.blended ? -1.0 : look.cutoff};
  digest = digest_values(vertices,
                         digest_values(indices, digest_values(settings, look.texture.digest())));
}

void ModelSurface::add_shape(std::span<const Offset> shape, double weight) {
  const auto share = static_cast<float>(weight);
  for (const Offset& offset : shape) {
    Vertex& vertex = vertices[offset.vertex];
    for (std::size_t axis = 0; axis < 3; ++axis) {
      vertex.position[axis] += share * offset.position[axis];
      vertex.normal[axis] += share * offset.normal[axis];
    }
  }
}

}  // namespace playproof
