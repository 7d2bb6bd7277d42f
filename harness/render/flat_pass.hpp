#pragma once

#include <optional>

#include "render/frame.hpp"
#include "render/game_textures.hpp"
#include "render/gl.hpp"

namespace playproof::render {

/// Draws a frame's triangles, under whatever blend, depth and stencil settings are in force.
class FlatPass {
 public:
  explicit FlatPass(Gl& gl);

  void upload(const Frame& frame);
  void draw(const Piece& piece);

 private:
  struct SheetTexture {
    GlObject texture;
    Sheet contents;
  };

  void upload_sheet(const Sheet& sheet, SheetTexture& uploaded) const;
  /// Returns its size in texels.
  Window bind_source(const Source& source);

  Gl& gl_;
  GlObject vertex_array_;
  GlObject vertex_buffer_;
  SheetTexture ramps_;
  SheetTexture glyphs_;
  GameTextures textures_{gl_};
  std::optional<GlProgram> plain_;
  std::optional<GlProgram> sampled_;
};

}  // namespace playproof::render
