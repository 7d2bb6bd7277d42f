// No distribution has libspng for WebAssembly, and stb_image is a header.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#include <stb/stb_image.h>

#include "playproof/error.hpp"
#include "playproof/texture.hpp"

namespace playproof {

Texture Texture::from_png(std::span<const std::uint8_t> file) {
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(file.data(), static_cast<int>(file.size()), &width, &height, nullptr,
                            4),
      stbi_image_free);
  if (!pixels) {
    throw BadInput(std::string("a texture is not a sound PNG: ") + stbi_failure_reason());
  }
  return from_rgba(width, height, {pixels.get(), pixels.get() + bytes_for(width, height)});
}

}  // namespace playproof
