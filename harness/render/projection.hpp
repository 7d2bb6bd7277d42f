#pragma once

#include <glm/mat4x4.hpp>

#include "playproof/detail/drawing.hpp"

namespace playproof::render {

glm::vec4 vec4_of(Vec3 v, double w);
glm::mat4 matrix_of(const Transform& place);
/// From the world to GL's clip space.
glm::mat4 clip_matrix(const Camera& camera, Window window);

/// The scene whose depth an operation is tested against, or Drawing::none.
int scene_of(const Drawing& drawing, const Drawing::Operation& operation);
/// How a mesh is blended: its material decides, unless that is normal.
Blend blend_of(const Drawing::Setting& setting, const Material& material);
/// Whether a mesh hides what lies behind it.
bool writes_depth(const Drawing::Setting& setting, const Material& material);
/// Whether it is part of a solid figure, and yet what lies behind may show through it.
bool shows_through(const Drawing::Operation& operation);

}  // namespace playproof::render
