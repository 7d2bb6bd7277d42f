#pragma once

#include <cstdint>
#include <string>

#include "playproof/scene.hpp"

namespace playproof::render {

/// Each has its own program, because a software renderer pays for a branch that is not taken.
enum class SolidKind : std::uint8_t { mesh, surface, textured_surface };

std::string solid_vertex_shader(SolidKind kind);
std::string solid_fragment_shader(SolidKind kind, const Shader& shader);

}  // namespace playproof::render
