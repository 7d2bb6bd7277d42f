#include <fmt/core.h>
#include <spng.h>

#include "playproof/error.hpp"
#include "playproof/texture.hpp"

namespace playproof {
namespace {

void check_png_step(int status) {
  if (status != 0) {
    throw BadInput(fmt::format("a texture is not a sound PNG: {}", spng_strerror(status)));
  }
}

}  // namespace

Texture Texture::from_png(std::span<const std::uint8_t> file) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(0), spng_ctx_free);
  spng_ihdr header{};
  check_png_step(spng_set_png_buffer(png.get(), file.data(), file.size()));
  check_png_step(spng_get_ihdr(png.get(), &header));
  std::vector<std::uint8_t> rgba(bytes_for(header.width, header.height));
  check_png_step(
      spng_decode_image(png.get(), rgba.data(), rgba.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  return from_rgba(static_cast<int>(header.width), static_cast<int>(header.height),
                   std::move(rgba));
}

}  // namespace playproof
