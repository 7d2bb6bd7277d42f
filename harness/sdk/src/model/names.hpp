#pragma once

#include <string>
#include <string_view>

#include "part.hpp"

// glTF names may be missing, and need not be unique. A game needs one name for one thing.
namespace playproof::gltf {

/// What stays of a joint's name from one exporter to the next: "mixamorig1:Left_Hand" gives
/// "lefthand".
std::string bare_name(std::string_view name);

/// Where joints share a name, a bone keeps it, and else the first.
void name_joints(Part& character);
/// Names the clips from `first` on, which came from `file`.
void name_clips(Model& model, std::size_t first, const std::string& file);

}  // namespace playproof::gltf
