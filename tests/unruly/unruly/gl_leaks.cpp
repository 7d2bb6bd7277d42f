#include "gl_leaks.hpp"

#define GL_GLEXT_PROTOTYPES
#include <array>
#include <functional>

#include <GL/glcorearb.h>

// NOLINTNEXTLINE(bugprone-macro-parentheses): `function` is a name.
#define GL(function) reinterpret_cast<decltype(&function)>(gl.load(#function))

void unruly::leak_gl_setting(const playproof::NativeGl& gl, int which) {
  const auto leave_bound = [&](GLenum target) {
    GLuint buffer = 0;
    GL(glGenBuffers)(1, &buffer);
    GL(glBindBuffer)(target, buffer);
  };
  const std::array<std::function<void()>, gl_leak_count> leaks{
      [&] {
        GL(glBlendEquation)
        (GL_FUNC_REVERSE_SUBTRACT);
      },
      [&] {
        GL(glColorMask)
        (GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);
      },
      [&] {
        GL(glPolygonMode)
        (GL_FRONT_AND_BACK, GL_LINE);
      },
      [&] {
        GL(glEnable)
        (GL_RASTERIZER_DISCARD);
      },
      [&] {
        GL(glEnable)
        (GL_COLOR_LOGIC_OP), GL(glLogicOp)(GL_XOR);
      },
      [&] {
        GL(glDisable)
        (GL_MULTISAMPLE);
      },
      [&] {
        GL(glEnable)
        (GL_SAMPLE_COVERAGE), GL(glSampleCoverage)(0.25F, GL_FALSE);
      },
      [&] {
        GL(glEnable)
        (GL_SAMPLE_MASK), GL(glSampleMaski)(0, 1);
      },
      [&] {
        GL(glPixelStorei)
        (GL_PACK_ROW_LENGTH, 7);
      },
      [&] {
        GL(glPixelStorei)
        (GL_UNPACK_ROW_LENGTH, 3);
      },
      [&] { leave_bound(GL_PIXEL_PACK_BUFFER); },
      [&] { leave_bound(GL_PIXEL_UNPACK_BUFFER); },
      [&] {
        GL(glClearDepth)
        (0);
      },
      [&] {
        GL(glStencilMask)
        (0);
      },
      [&] {
        GL(glDrawBuffer)
        (GL_NONE);
      },
      [&] {
        GL(glReadBuffer)
        (GL_NONE);
      }};
  leaks.at(which - 1)();
}
