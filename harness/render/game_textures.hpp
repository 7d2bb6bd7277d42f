#pragma once

#include "playproof/texture.hpp"

#include "render/gl.hpp"
#include "render/upload_cache.hpp"

namespace playproof::render {

/// The game's textures that GL has.
class GameTextures {
 public:
  explicit GameTextures(Gl& gl) : gl_(gl) {}

  void begin_frame() { uploads_.begin_frame(); }
  void bind(const Texture& texture, bool smooth, GLint wrap);

 private:
  struct Upload {
    GlObject texture;
    bool has_mipmaps = false;
  };

  Gl& gl_;
  UploadCache<Upload> uploads_;
};

}  // namespace playproof::render
