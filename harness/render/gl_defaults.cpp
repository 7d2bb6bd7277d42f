#include "render/gl_defaults.hpp"

#include <array>

namespace playproof::render {
namespace {

constexpr GLuint texture_units = 16;
constexpr GLuint vertex_inputs = 16;
constexpr GLenum clip_distances = 8;

/// A context that lacks a function lacks its setting too.
template <class Function, class... Values>
void call_if_there(const Gl& gl, const char* name, Values... values) {
  if (void* address = gl.load(name)) {
    reinterpret_cast<Function>(address)(values...);
  }
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): `function` is a name.
#define PLAYPROOF_GL_CALL(function, ...) \
  call_if_there<decltype(&function)>(gl, #function, __VA_ARGS__)

void restore_switches(const Gl& gl) {
  for (const GLenum capability : {GL_BLEND,
                                  GL_COLOR_LOGIC_OP,
                                  GL_CULL_FACE,
                                  GL_DEPTH_CLAMP,
                                  GL_DEPTH_TEST,
                                  GL_FRAMEBUFFER_SRGB,
                                  GL_LINE_SMOOTH,
                                  GL_POLYGON_OFFSET_FILL,
                                  GL_POLYGON_OFFSET_LINE,
                                  GL_POLYGON_OFFSET_POINT,
                                  GL_POLYGON_SMOOTH,
                                  GL_PRIMITIVE_RESTART,
                                  GL_PROGRAM_POINT_SIZE,
                                  GL_RASTERIZER_DISCARD,
                                  GL_SAMPLE_ALPHA_TO_COVERAGE,
                                  GL_SAMPLE_ALPHA_TO_ONE,
                                  GL_SAMPLE_COVERAGE,
                                  GL_SAMPLE_MASK,
                                  GL_SAMPLE_SHADING,
                                  GL_SCISSOR_TEST,
                                  GL_STENCIL_TEST,
                                  GL_TEXTURE_CUBE_MAP_SEAMLESS}) {
    gl.disable(capability);
  }
  for (GLenum plane = 0; plane < clip_distances; ++plane) {
    gl.disable(GL_CLIP_DISTANCE0 + plane);
  }
  gl.enable(GL_MULTISAMPLE);
}

void restore_pipeline(const Gl& gl) {
  gl.blend_func_separate(GL_ONE, GL_ZERO, GL_ONE, GL_ZERO);
  gl.color_mask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  gl.clear_color(0, 0, 0, 0);
  gl.stencil_func(GL_ALWAYS, 0, ~0U);
  gl.stencil_op(GL_KEEP, GL_KEEP, GL_KEEP);
  PLAYPROOF_GL_CALL(glBlendEquation, GL_FUNC_ADD);
  PLAYPROOF_GL_CALL(glBlendColor, 0.0F, 0.0F, 0.0F, 0.0F);
  PLAYPROOF_GL_CALL(glLogicOp, GL_COPY);
  PLAYPROOF_GL_CALL(glCullFace, GL_BACK);
  PLAYPROOF_GL_CALL(glPolygonMode, GL_FRONT_AND_BACK, GL_FILL);
  PLAYPROOF_GL_CALL(glPolygonOffset, 0.0F, 0.0F);
  PLAYPROOF_GL_CALL(glProvokingVertex, GL_LAST_VERTEX_CONVENTION);
  PLAYPROOF_GL_CALL(glLineWidth, 1.0F);
  PLAYPROOF_GL_CALL(glPointSize, 1.0F);
  PLAYPROOF_GL_CALL(glDepthRange, 0.0, 1.0);
  PLAYPROOF_GL_CALL(glClipControl, GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
  PLAYPROOF_GL_CALL(glClearDepth, 1.0);
  PLAYPROOF_GL_CALL(glClearStencil, 0);
  PLAYPROOF_GL_CALL(glStencilMask, ~0U);
  PLAYPROOF_GL_CALL(glSampleCoverage, 1.0F, GLboolean{GL_FALSE});
  PLAYPROOF_GL_CALL(glSampleMaski, 0U, ~0U);
  PLAYPROOF_GL_CALL(glClampColor, GL_CLAMP_READ_COLOR, GL_FIXED_ONLY);
  PLAYPROOF_GL_CALL(glHint, GL_FRAGMENT_SHADER_DERIVATIVE_HINT, GL_DONT_CARE);
  // These two belong to the framebuffer that is bound.
  PLAYPROOF_GL_CALL(glDrawBuffer, GL_COLOR_ATTACHMENT0);
  PLAYPROOF_GL_CALL(glReadBuffer, GL_COLOR_ATTACHMENT0);
}

void restore_pixel_transfer(const Gl& gl) {
  for (const GLenum name :
       {GL_PACK_SWAP_BYTES, GL_PACK_LSB_FIRST, GL_PACK_ROW_LENGTH, GL_PACK_IMAGE_HEIGHT,
        GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES,
        GL_UNPACK_LSB_FIRST, GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_ROWS,
        GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_IMAGES}) {
    PLAYPROOF_GL_CALL(glPixelStorei, name, 0);
  }
  PLAYPROOF_GL_CALL(glPixelStorei, GL_PACK_ALIGNMENT, 4);
  PLAYPROOF_GL_CALL(glPixelStorei, GL_UNPACK_ALIGNMENT, 4);
}

void restore_bindings(const Gl& gl) {
  gl.use_program(0);
  gl.bind_vertex_array(0);
  for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER}) {
    gl.bind_buffer(target, 0);
  }
  for (GLuint unit = texture_units; unit-- > 0;) {
    gl.active_texture(GL_TEXTURE0 + unit);
    gl.bind_texture(GL_TEXTURE_2D, 0);
    gl.bind_sampler(unit, 0);
  }
  for (GLuint input = 0; input < vertex_inputs; ++input) {
    PLAYPROOF_GL_CALL(glVertexAttrib4f, input, 0.0F, 0.0F, 0.0F, 1.0F);
  }
}

#undef PLAYPROOF_GL_CALL

}  // namespace

void restore_gl_defaults(const Gl& gl) {
  restore_switches(gl);
  restore_pipeline(gl);
  restore_pixel_transfer(gl);
  restore_bindings(gl);
}

}  // namespace playproof::render
