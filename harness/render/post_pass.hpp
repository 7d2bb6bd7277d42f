#pragma once

#include <initializer_list>
#include <map>

#include <glm/vec4.hpp>

#include "render/target.hpp"

namespace playproof::render {

/// Blur, bloom, grain and grading. It expects the depth, stencil and culling tests to be off.
class PostPass {
 public:
  explicit PostPass(Gl& gl);

  /// Replaces the target's picture, and leaves the target bound.
  void apply(const Effects& effects, Target& target);
  /// Lays `layer` over the target, blurred with a deviation of `sigma` of its own pixels.
  void lay_blurred(Target& layer, double sigma, const Target& target);

 private:
  void blur(Surface& surface, double sigma);
  /// Covers the bound framebuffer by way of a fragment shader.
  void cover(std::string_view shader, GLuint source, std::initializer_list<glm::vec4> values);

  Gl& gl_;
  GlObject no_vertices_;
  Surface bloom_;
  /// By width, so that layers of different sizes do not remake one surface in turn.
  std::map<int, Surface> spares_;
  std::map<const char*, GlProgram> programs_;
};

}  // namespace playproof::render
