#include "image/png_spng.hpp"

#include <memory>
#include <new>

#include <fmt/core.h>
#include <spng.h>

#include "playproof/error.hpp"

namespace playproof {
namespace {

void decode_with_spng(std::string_view bytes, spng_format format, void* pixels, std::size_t size) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  if (!context) {
    throw std::bad_alloc();
  }
  // `read_png_chunks` has checked every chunk's CRC, which covers all that zlib's own sum does.
  spng_set_crc_action(context.get(), SPNG_CRC_USE, SPNG_CRC_USE);
  int error = spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
  if (error == 0) {
    error = spng_decode_image(context.get(), pixels, size, format, SPNG_DECODE_TRNS);
  }
  if (error != 0) {
    throw BadInput(fmt::format("damaged PNG: {}", spng_strerror(error)));
  }
}

}  // namespace

Image decode_to_8_bits(std::string_view bytes, const PngChunks& png) {
  Image image(png.width, png.height);
  decode_with_spng(bytes, SPNG_FMT_RGBA8, image.rgba.data(), image.rgba.size());
  return image;
}

std::vector<std::uint16_t> decode_to_16_bits(std::string_view bytes, const PngChunks& png) {
  std::vector<std::uint16_t> rgba(static_cast<std::size_t>(png.width) * png.height *
                                  Image::channels);
  decode_with_spng(bytes, SPNG_FMT_RGBA16, rgba.data(), rgba.size() * sizeof(std::uint16_t));
  return rgba;
}

}  // namespace playproof
