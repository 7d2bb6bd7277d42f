#pragma once

#include "playproof/detail/model_surface.hpp"

// Makes a primitive fit to be drawn.
namespace playproof::gltf {

/// Puts a speck or a thin rod in the place of each point or line, which has this many corners.
void give_body(ModelSurface& surface, std::size_t corners);
/// Turns its triangles over if most face against their normals, as those of a mirrored skin do.
void face_as_its_normals(ModelSurface& surface);
/// Into as many as it takes for the joints of each to fit one draw call.
std::vector<ModelSurface> split_by_joints(const ModelSurface& whole);

}  // namespace playproof::gltf
