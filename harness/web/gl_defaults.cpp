// render/gl_defaults.hpp, for the settings that WebGL has.
#include "render/gl_defaults.hpp"

namespace playproof::render {

void restore_gl_defaults(const Gl& gl) {
  for (const GLenum capability :
       {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL, GL_RASTERIZER_DISCARD,
        GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_COVERAGE, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
    glDisable(capability);
  }
  glBlendFunc(GL_ONE, GL_ZERO);
  glBlendEquation(GL_FUNC_ADD);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glCullFace(GL_BACK);
  glClearColor(0, 0, 0, 0);
  glClearDepthf(1);
  glClearStencil(0);
  glDepthRangef(0, 1);
  glStencilFunc(GL_ALWAYS, 0, ~0U);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  glStencilMask(~0U);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
  for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS}) {
    glPixelStorei(name, 0);
  }
  gl.use_program(0);
  gl.bind_vertex_array(0);
  gl.bind_buffer(GL_ARRAY_BUFFER, 0);
  gl.bind_buffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

}  // namespace playproof::render
