#include <GL/glcorearb.h>

#include "playproof/draw_list.hpp"

#include "adapter.hpp"

namespace gl_cave {
namespace {

/// A green square where the player is.
void draw_with_gl(const playproof::NativeGl& gl) {
  reinterpret_cast<PFNGLENABLEPROC>(gl.load("glEnable"))(GL_SCISSOR_TEST);
  reinterpret_cast<PFNGLSCISSORPROC>(gl.load("glScissor"))(
      static_cast<int>(cave_x) - 2, gl.window.height - static_cast<int>(cave_y) - 2, 4, 4);
  reinterpret_cast<PFNGLCLEARCOLORPROC>(gl.load("glClearColor"))(0, 1, 0, 1);
  reinterpret_cast<PFNGLCLEARPROC>(gl.load("glClear"))(GL_COLOR_BUFFER_BIT);
}

}  // namespace

/// The cave, drawn by GL calls of its own.
playproof::Game game() {
  playproof::ForeignGame native = cave::definition();
  native.name = "gl_cave";
  native.draw = [](const playproof::View&, playproof::DrawList& list) {
    list.native(draw_with_gl);
  };
  return playproof::make_foreign_game(native);
}

}  // namespace gl_cave
