#pragma once

#include "render/gl.hpp"

namespace playproof::render {

/// Gives every setting of a GL 3.3 context its first value, and unbinds all but the framebuffers:
/// for before and after a game's own GL code.
void restore_gl_defaults(const Gl& gl);

}  // namespace playproof::render
