#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

#include <libdeflate.h>

#include "image/image.hpp"

namespace playproof {
namespace {

/// stb frees the result with `free`.
unsigned char* deflate_for_stb(const unsigned char* data, int size, int* packed_size, int level) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) {
    return nullptr;
  }
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), size);
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  if (packed != nullptr) {
    *packed_size =
        static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, size, packed, room));
  }
  return packed;
}

}  // namespace
}  // namespace playproof

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS playproof::deflate_for_stb
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, size)
#include <stb_image_write.h>

namespace playproof {
namespace {

constexpr int deflate_level = 6;
/// Trying all five filters on each row takes longer than the compression, and gains nothing on
/// game pictures.
constexpr int filter_up = 2;
constexpr int opaque_channels = 3;

bool is_opaque(const Image& image) {
  std::uint8_t alpha = 255;
  for (std::size_t i = 0; i < image.pixel_count(); ++i) {
    alpha &= image.rgba[i * Image::channels + 3];
  }
  return alpha == 255;
}

std::vector<std::uint8_t> without_alpha(const Image& image) {
  std::vector<std::uint8_t> rgb(image.pixel_count() * opaque_channels);
  for (std::size_t i = 0; i < image.pixel_count(); ++i) {
    std::copy_n(&image.rgba[i * Image::channels], opaque_channels, &rgb[i * opaque_channels]);
  }
  return rgb;
}

std::string encode_rows(const Image& image, const std::uint8_t* rows, int channels) {
  [[maybe_unused]] static const bool configured = [] {
    stbi_write_png_compression_level = deflate_level;
    stbi_write_force_png_filter = filter_up;
    return true;
  }();
  std::string png;
  const auto append = [](void* target, void* bytes, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
  };
  if (stbi_write_png_to_func(append, &png, image.width, image.height, channels, rows, 0) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace

std::string encode_png(const Image& image) {
  check_image_size(image.width, image.height);
  if (is_opaque(image)) {
    return encode_rows(image, without_alpha(image).data(), opaque_channels);
  }
  return encode_rows(image, image.rgba.data(), Image::channels);
}

void write_png(const Image& image, const fs::path& file) {
  write_file(file, encode_png(image));
}

}  // namespace playproof
