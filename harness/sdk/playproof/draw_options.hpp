#pragma once

#include "playproof/window.hpp"

namespace playproof {

/// What the picture rules ask of a labelled item. Unless it `may_hide`, some of it must show if it
/// lies in the window, and its text must keep inside the window.
struct Visibility {
  /// The share of the item that must be both in the window and uncovered.
  double at_least = 0;
  bool may_hide = false;
};

/// What a game's own GL code is given. The picture's framebuffer is bound, with depth and stencil.
struct NativeGl {
  /// The address of a GL function, such as "glClear".
  void* (*load)(const char* name) = nullptr;
  Window window;
};

}  // namespace playproof
