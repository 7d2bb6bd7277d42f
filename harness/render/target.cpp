#include "render/target.hpp"

#include <fmt/compile.h>

#include "playproof/error.hpp"

namespace playproof::render {
namespace {

constexpr int samples_per_pixel = 4;

/// Forgets the size if the bound framebuffer did not take it.
void check_framebuffer(const Gl& gl, Window& size) {
  if (gl.check_framebuffer_status(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    const Window wanted = std::exchange(size, {0, 0});
    throw MachineLacks(
        fmt::format(FMT_COMPILE("this GL cannot make a picture of {}x{} with {} samples a pixel"),
                    wanted.width, wanted.height, samples_per_pixel));
  }
}

}  // namespace

Surface::Surface(const Gl& gl)
    : gl_(gl),
      framebuffer_(gl.gen_framebuffers, gl.delete_framebuffers),
      texture_(gl.gen_textures, gl.delete_textures) {}

void Surface::draw_into(Window size) {
  gl_.bind_framebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
  gl_.viewport(0, 0, size.width, size.height);
  if (size == size_) {
    return;
  }
  size_ = size;
  gl_.bind_texture(GL_TEXTURE_2D, texture_);
  gl_.tex_image_2d(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA,
                   GL_UNSIGNED_BYTE, nullptr);
  gl_.set_sampling(GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
  gl_.framebuffer_texture_2d(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  check_framebuffer(gl_, size_);
}

Target::Target(const Gl& gl)
    : gl_(gl),
      framebuffer_(gl.gen_framebuffers, gl.delete_framebuffers),
      color_(gl.gen_renderbuffers, gl.delete_renderbuffers),
      depth_(gl.gen_renderbuffers, gl.delete_renderbuffers),
      resolved_(gl) {}

void Target::begin(Window size, Color color) {
  const bool resized = std::exchange(size_, size) != size;
  bind();
  if (resized) {
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    check_framebuffer(gl_, size_);
  }
  gl_.clear_color(color.r, color.g, color.b, color.a);
  gl_.clear(GL_COLOR_BUFFER_BIT);
}

void Target::attach(GLuint buffer, GLenum format, GLenum point) const {
  gl_.bind_renderbuffer(GL_RENDERBUFFER, buffer);
  gl_.renderbuffer_storage_multisample(GL_RENDERBUFFER, samples_per_pixel, format, size_.width,
                                       size_.height);
  gl_.framebuffer_renderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
}

void Target::bind() const {
  gl_.bind_framebuffer(GL_FRAMEBUFFER, framebuffer_);
  gl_.viewport(0, 0, size_.width, size_.height);
}

Surface& Target::resolve() {
  gl_.bind_framebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
  resolved_.draw_into(size_);
  gl_.blit_framebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height,
                       GL_COLOR_BUFFER_BIT, GL_NEAREST);
  return resolved_;
}

}  // namespace playproof::render
