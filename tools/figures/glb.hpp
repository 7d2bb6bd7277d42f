#pragma once

#include "skin.hpp"

namespace bonemaze {

/// The bytes of a binary glTF file, in metres.
std::string glb_of(const Role& role, const Body& body, const std::vector<NamedClip>& clips);

}  // namespace bonemaze
