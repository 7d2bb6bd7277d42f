#include "render/flat_pass.hpp"

#include <cstddef>

namespace playproof::render {
namespace {

constexpr std::string_view flat_vertex_shader = R"(
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color_in;
layout(location = 2) in vec3 texel_in;
layout(location = 3) in vec4 limits_in;
flat out vec4 color;
out vec2 texel;
flat out float radial_row;
flat out vec4 limits;
void main() {
  gl_Position = position;
  color = color_in;
  texel = texel_in.xy;
  radial_row = texel_in.z;
  limits = limits_in;
})";

// Two programs, because a software renderer pays for a texture lookup even on a branch not taken.
constexpr std::string_view plain_fragment_shader = R"(
flat in vec4 color;
out vec4 result;
void main() { result = color; })";

constexpr std::string_view sampled_fragment_shader = R"(
uniform sampler2D source;
uniform vec4 per_texel;
flat in vec4 color;
in vec2 texel;
flat in float radial_row;
flat in vec4 limits;
out vec4 result;
void main() {
  vec2 at = radial_row > 0.0 ? vec2(0.5 + length(texel), radial_row) : texel;
  vec4 found = texture(source, clamp(at, limits.xy, limits.zw) * per_texel.xy);
  result = color * (per_texel.z > 0.0 ? found.rrrr : found);
})";

}  // namespace

FlatPass::FlatPass(Gl& gl)
    : gl_(gl),
      vertex_array_(gl.gen_vertex_arrays, gl.delete_vertex_arrays),
      vertex_buffer_(gl.gen_buffers, gl.delete_buffers),
      ramps_{{gl.gen_textures, gl.delete_textures}},
      glyphs_{{gl.gen_textures, gl.delete_textures}} {
  gl.bind_vertex_array(vertex_array_);
  gl.bind_buffer(GL_ARRAY_BUFFER, vertex_buffer_);
  gl.attribute(0, 4, sizeof(FlatVertex), offsetof(FlatVertex, position));
  gl.attribute(1, 4, sizeof(FlatVertex), offsetof(FlatVertex, color));
  gl.attribute(2, 3, sizeof(FlatVertex), offsetof(FlatVertex, texel));
  gl.attribute(3, 4, sizeof(FlatVertex), offsetof(FlatVertex, limits));
}

void FlatPass::upload(const Frame& frame) {
  const std::span vertices(frame.vertices());
  gl_.bind_buffer(GL_ARRAY_BUFFER, vertex_buffer_);
  gl_.buffer_data(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
                  GL_STREAM_DRAW);
  upload_sheet(frame.ramps(), ramps_);
  upload_sheet(frame.glyphs(), glyphs_);
  textures_.begin_frame();
}

void FlatPass::upload_sheet(const Sheet& sheet, SheetTexture& uploaded) const {
  if (sheet.height == 0 || sheet == uploaded.contents) {
    return;
  }
  uploaded.contents = sheet;
  const bool grey = sheet.channels == 1;
  gl_.bind_texture(GL_TEXTURE_2D, uploaded.texture);
  gl_.tex_image_2d(GL_TEXTURE_2D, 0, grey ? GL_R8 : GL_RGBA8, sheet.width, sheet.height, 0,
                   grey ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE, sheet.bytes.data());
}

Window FlatPass::bind_source(const Source& source) {
  const bool smooth = source.sampling == Sampling::smooth;
  const GLint filter = smooth ? GL_LINEAR : GL_NEAREST;
  if (source.kind != Source::Kind::texture) {
    const SheetTexture& sheet = source.kind == Source::Kind::ramps ? ramps_ : glyphs_;
    gl_.bind_texture(GL_TEXTURE_2D, sheet.texture);
    gl_.set_sampling(filter, filter, GL_CLAMP_TO_EDGE);
    return {sheet.contents.width, sheet.contents.height};
  }
  const Texture& texture = *source.texture;
  textures_.bind(texture, smooth, source.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  return {texture.width(), texture.height()};
}

void FlatPass::draw(const Piece& piece) {
  if (piece.source.kind == Source::Kind::none) {
    if (!plain_) {
      plain_.emplace(gl_, "plain", flat_vertex_shader, plain_fragment_shader);
    }
    plain_->use();
  } else {
    if (!sampled_) {
      sampled_.emplace(gl_, "sampled", flat_vertex_shader, sampled_fragment_shader);
    }
    sampled_->use();
    const Window size = bind_source(piece.source);
    // A glyph's one channel stands for premultiplied white.
    const glm::vec4 per_texel{1.0 / size.width, 1.0 / size.height,
                              piece.source.kind == Source::Kind::glyphs, 0};
    gl_.uniform_4fv(sampled_->uniform("per_texel"), 1, &per_texel.x);
  }
  gl_.bind_vertex_array(vertex_array_);
  gl_.draw_arrays(GL_TRIANGLES, piece.first, piece.count);
}

}  // namespace playproof::render
