#include "render/projection.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/matrix.hpp>

#include "playproof/detail/model_surface.hpp"

namespace playproof::render {

glm::vec4 vec4_of(Vec3 v, double w) {
  return {v.x, v.y, v.z, w};
}

glm::mat4 matrix_of(const Transform& place) {
  return {vec4_of(place.x_axis, 0), vec4_of(place.y_axis, 0), vec4_of(place.z_axis, 0),
          vec4_of(place.origin, 1)};
}

glm::mat4 clip_matrix(const Camera& camera, Window window) {
  const Vec2 half = window.centre() * (camera.nearest / camera.focal_pixels(window));
  const glm::mat4 lens(glm::frustum(-half.x, half.x, -half.y / camera.stretch,
                                    half.y / camera.stretch, camera.nearest, camera.farthest));
  return lens * glm::inverse(matrix_of(camera.frame()));
}

int scene_of(const Drawing& drawing, const Drawing::Operation& operation) {
  if (const auto* solid = std::get_if<Drawing::Solid>(&operation.what)) {
    return solid->scene;
  }
  const int plane = operation.setting.plane;
  return plane == Drawing::none ? Drawing::none : drawing.planes[plane].scene;
}

Blend blend_of(const Drawing::Setting& setting, const Material& material) {
  return material.blend == Blend::normal ? setting.blend : material.blend;
}

bool writes_depth(const Drawing::Setting& setting, const Material& material) {
  return blend_of(setting, material) == Blend::normal && material.tint.a * setting.opacity >= 1;
}

bool shows_through(const Drawing::Operation& operation) {
  const auto* solid = std::get_if<Drawing::Solid>(&operation.what);
  return solid != nullptr && solid->surface && solid->surface->look.blended &&
         writes_depth(operation.setting, solid->material);
}

}  // namespace playproof::render
