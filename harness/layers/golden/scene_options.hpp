#pragma once

#include "layers/golden/scene.hpp"

namespace playproof {

/// Reads the lines that begin with `#:`, which are comments to everything but the golden layer.
/// Throws BadInput with the file and line.
SceneOptions parse_scene_options(const Tape& tape);

}  // namespace playproof
