#include <memory>
#include <new>

#include <fmt/core.h>
#include <spng.h>

#include "playproof/error.hpp"

#include "image/image.hpp"
#include "image/png_chunks.hpp"
#include "image/png_depth.hpp"
#include "image/png_truecolour.hpp"

namespace playproof {
namespace {

void decode_with_spng(std::string_view bytes, spng_format format, void* pixels, std::size_t size) {
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
  if (!context) {
    throw std::bad_alloc();
  }
  int error = spng_set_png_buffer(context.get(), bytes.data(), bytes.size());
  if (error == 0) {
    error = spng_decode_image(context.get(), pixels, size, format, SPNG_DECODE_TRNS);
  }
  if (error != 0) {
    throw BadInput(fmt::format("damaged PNG: {}", spng_strerror(error)));
  }
}

Image decode_any(std::string_view bytes) {
  const PngChunks png = read_png_chunks(bytes);
  if (is_plain_truecolour(png)) {
    return decode_truecolour(png);
  }
  Image image(png.width, png.height);
  decode_with_spng(bytes, SPNG_FMT_RGBA8, image.rgba.data(), image.rgba.size());
  return image;
}

}  // namespace

Image decode_png(std::string_view bytes, const std::string& name) {
  try {
    return decode_any(bytes);
  } catch (const BadInput& error) {
    throw BadInput(Place{name}, error.what());
  } catch (const std::bad_alloc&) {
    throw MachineLacks(fmt::format("{}: there is not enough memory for this image", name));
  }
}

Image read_png(const fs::path& file) {
  return decode_png(read_file(file), shown(file));
}

std::vector<std::uint16_t> decode_deep_png(std::string_view bytes) {
  const PngChunks png = read_png_chunks(bytes);
  if (png.bit_depth != 16) {
    return {};
  }
  std::vector<std::uint16_t> rgba(static_cast<std::size_t>(png.width) * png.height *
                                  Image::channels);
  decode_with_spng(bytes, SPNG_FMT_RGBA16, rgba.data(), rgba.size() * sizeof(std::uint16_t));
  return rgba;
}

}  // namespace playproof
