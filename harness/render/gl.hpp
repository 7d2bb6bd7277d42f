#pragma once

#define GL_GLEXT_PROTOTYPES
#include <string>
#include <string_view>
#include <utility>

#include <GL/glcorearb.h>

#include "playproof/paint.hpp"

// The GL functions that the renderer uses, all within both GL 3.3 core and GLES 3.
// clang-format off
#define PLAYPROOF_GL_FUNCTIONS(X) \
  X(active_texture, glActiveTexture) \
  X(attach_shader, glAttachShader) \
  X(bind_buffer, glBindBuffer) \
  X(bind_framebuffer, glBindFramebuffer) \
  X(bind_renderbuffer, glBindRenderbuffer) \
  X(bind_sampler, glBindSampler) \
  X(bind_texture, glBindTexture) \
  X(bind_vertex_array, glBindVertexArray) \
  X(blend_func_separate, glBlendFuncSeparate) \
  X(blit_framebuffer, glBlitFramebuffer) \
  X(buffer_data, glBufferData) \
  X(check_framebuffer_status, glCheckFramebufferStatus) \
  X(clear, glClear) \
  X(clear_color, glClearColor) \
  X(color_mask, glColorMask) \
  X(compile_shader, glCompileShader) \
  X(create_program, glCreateProgram) \
  X(create_shader, glCreateShader) \
  X(delete_buffers, glDeleteBuffers) \
  X(delete_framebuffers, glDeleteFramebuffers) \
  X(delete_program, glDeleteProgram) \
  X(delete_renderbuffers, glDeleteRenderbuffers) \
  X(delete_shader, glDeleteShader) \
  X(delete_textures, glDeleteTextures) \
  X(delete_vertex_arrays, glDeleteVertexArrays) \
  X(cull_face, glCullFace) \
  X(depth_func, glDepthFunc) \
  X(depth_mask, glDepthMask) \
  X(disable, glDisable) \
  X(draw_arrays, glDrawArrays) \
  X(draw_elements, glDrawElements) \
  X(enable, glEnable) \
  X(enable_vertex_attrib_array, glEnableVertexAttribArray) \
  X(finish, glFinish) \
  X(framebuffer_renderbuffer, glFramebufferRenderbuffer) \
  X(framebuffer_texture_2d, glFramebufferTexture2D) \
  X(front_face, glFrontFace) \
  X(gen_buffers, glGenBuffers) \
  X(gen_framebuffers, glGenFramebuffers) \
  X(gen_renderbuffers, glGenRenderbuffers) \
  X(gen_textures, glGenTextures) \
  X(gen_vertex_arrays, glGenVertexArrays) \
  X(get_program_info_log, glGetProgramInfoLog) \
  X(get_programiv, glGetProgramiv) \
  X(get_shader_info_log, glGetShaderInfoLog) \
  X(get_shaderiv, glGetShaderiv) \
  X(get_string, glGetString) \
  X(get_uniform_location, glGetUniformLocation) \
  X(link_program, glLinkProgram) \
  X(read_pixels, glReadPixels) \
  X(renderbuffer_storage_multisample, glRenderbufferStorageMultisample) \
  X(shader_source, glShaderSource) \
  X(stencil_func, glStencilFunc) \
  X(stencil_op, glStencilOp) \
  X(tex_image_2d, glTexImage2D) \
  X(tex_parameteri, glTexParameteri) \
  X(uniform_1i, glUniform1i) \
  X(uniform_4fv, glUniform4fv) \
  X(uniform_matrix_4fv, glUniformMatrix4fv) \
  X(use_program, glUseProgram) \
  X(vertex_attrib_pointer, glVertexAttribPointer) \
  X(viewport, glViewport)
// clang-format on

namespace playproof::render {

/// Found at run time: libOSMesa exports gl* symbols of its own, so linking would pick one for good.
struct Gl {
  using Loader = void* (*)(const char* name);

  /// Throws MachineLacks if a function is missing.
  explicit Gl(Loader loader);

// NOLINTNEXTLINE(bugprone-macro-parentheses): `member` is a name being declared.
#define PLAYPROOF_GL_MEMBER(member, function) decltype(&(function)) member = nullptr;
  PLAYPROOF_GL_FUNCTIONS(PLAYPROOF_GL_MEMBER)
#undef PLAYPROOF_GL_MEMBER

  void set(GLenum capability, bool on) const { (on ? enable : disable)(capability); }
  /// For premultiplied colour.
  void set_blend(Blend mode) const;
  /// Points a vertex input at `floats` numbers that lie `offset` bytes into each vertex.
  void attribute(GLuint index, int floats, std::size_t stride, std::size_t offset) const;
  /// How the bound texture is sampled.
  void set_sampling(GLint shrinking, GLint growing, GLint wrap) const;

  Loader load;
  int programs_built = 0;
};

/// Owns a buffer, texture, framebuffer, renderbuffer or vertex array.
class GlObject {
 public:
  GlObject(PFNGLGENBUFFERSPROC generate, PFNGLDELETEBUFFERSPROC destroy) : destroy_(destroy) {
    generate(1, &name_);
  }
  GlObject(GlObject&& other) noexcept
      : destroy_(other.destroy_), name_(std::exchange(other.name_, 0)) {}
  ~GlObject() { destroy_(1, &name_); }

  operator GLuint() const { return name_; }

 private:
  PFNGLDELETEBUFFERSPROC destroy_;
  GLuint name_ = 0;
};

/// A linked pair of shaders.
class GlProgram {
 public:
  /// The sources have no #version line. Throws BadInput, with the compiler's words.
  GlProgram(Gl& gl, std::string_view name, std::string_view vertex, std::string_view fragment);
  GlProgram(const GlProgram&) = delete;
  GlProgram& operator=(const GlProgram&) = delete;
  ~GlProgram() { gl_.delete_program(name_); }

  void use() const { gl_.use_program(name_); }
  GLint uniform(const char* name) const { return gl_.get_uniform_location(name_, name); }

 private:
  const Gl& gl_;
  GLuint name_;
};

}  // namespace playproof::render
