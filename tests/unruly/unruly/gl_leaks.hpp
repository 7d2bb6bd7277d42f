#pragma once

#include "playproof/draw_options.hpp"

namespace unruly {

inline constexpr int gl_leak_count = 16;

/// Changes one setting of GL, counted from 1, and leaves it so.
void leak_gl_setting(const playproof::NativeGl& gl, int which);

}  // namespace unruly
