#pragma once

#include "playproof/window.hpp"

#include "render/gl.hpp"

namespace playproof::render {

/// A texture that can be drawn into.
class Surface {
 public:
  explicit Surface(const Gl& gl);

  /// Binds it for drawing, at this size. Throws MachineLacks if GL cannot make one so large.
  void draw_into(Window size);
  void bind_for_reading() const { gl_.bind_framebuffer(GL_READ_FRAMEBUFFER, framebuffer_); }
  GLuint texture() const { return texture_; }
  Window size() const { return size_; }

 private:
  const Gl& gl_;
  GlObject framebuffer_;
  GlObject texture_;
  Window size_{0, 0};
};

/// A multisampled framebuffer with depth and stencil.
class Target {
 public:
  explicit Target(const Gl& gl);

  /// Binds it, filled with a premultiplied colour. Throws as Surface does.
  void begin(Window size, Color color);
  void bind() const;
  /// Averages the samples, and leaves the result bound.
  Surface& resolve();
  Window size() const { return size_; }

 private:
  void attach(GLuint buffer, GLenum format, GLenum point) const;

  const Gl& gl_;
  GlObject framebuffer_;
  GlObject color_;
  GlObject depth_;
  Surface resolved_;
  Window size_{0, 0};
};

}  // namespace playproof::render
