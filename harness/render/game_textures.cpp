#include "render/game_textures.hpp"

#include "render/texels.hpp"

namespace playproof::render {
namespace {

void upload_level(const Gl& gl, int level, const Texels& texels) {
  gl.tex_image_2d(GL_TEXTURE_2D, level, GL_RGBA8, texels.width, texels.height, 0, GL_RGBA,
                  GL_UNSIGNED_BYTE, texels.rgba.data());
}

void upload_mipmaps(const Gl& gl, const Texture& texture) {
  Texels texels = texels_of(texture);
  for (int level = 1; texels.width > 1 || texels.height > 1; ++level) {
    texels = halved(texels);
    upload_level(gl, level, texels);
  }
}

}  // namespace

void GameTextures::bind(const Texture& texture, bool smooth, GLint wrap) {
  Upload& upload = uploads_.get(texture.digest(), texture.rgba().size(), [&] {
    Upload made{{gl_.gen_textures, gl_.delete_textures}};
    gl_.bind_texture(GL_TEXTURE_2D, made.texture);
    upload_level(gl_, 0, texels_of(texture));
    return made;
  });
  gl_.bind_texture(GL_TEXTURE_2D, upload.texture);
  if (smooth && !std::exchange(upload.has_mipmaps, true)) {
    upload_mipmaps(gl_, texture);
  }
  gl_.set_sampling(smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST, smooth ? GL_LINEAR : GL_NEAREST,
                   wrap);
}

}  // namespace playproof::render
