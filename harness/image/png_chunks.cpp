#include "image/png_chunks.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <libdeflate.h>

#include "playproof/error.hpp"

#include "image/image.hpp"

namespace playproof {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t header_size = 13;
/// A chunk's length, type and checksum.
constexpr std::size_t chunk_frame_size = 12;

/// Deflate cannot pack tighter than this, so a smaller file is refused before memory is taken.
constexpr std::int64_t best_deflate_ratio = 1032;

struct OtherFormat {
  std::size_t offset;
  std::string_view magic;
  std::string_view description;
};

constexpr std::array other_formats{
    OtherFormat{0, "version https://git-lfs", "a Git LFS pointer; `git lfs pull` gets the image"},
    OtherFormat{0, "\xFF\xD8\xFF", "a JPEG"},
    OtherFormat{0, "GIF8", "a GIF"},
    OtherFormat{8, "WEBP", "a WebP image"},
    OtherFormat{4, "ftyp", "an AVIF, HEIF or MP4 file"},
    OtherFormat{0, "II*\0"sv, "a TIFF"},
    OtherFormat{0, "MM\0*"sv, "a TIFF"},
    OtherFormat{0, "BM", "a BMP"},
    OtherFormat{0, "<<<<<<<", "an unresolved merge conflict"},
    OtherFormat{0, "<", "HTML, SVG or XML"},
};

void check_signature(std::string_view bytes) {
  if (bytes.starts_with(png_signature)) {
    return;
  }
  if (bytes.empty()) {
    throw BadInput("not a PNG: the file is empty");
  }
  if (png_signature.starts_with(bytes)) {
    throw BadInput("truncated PNG: the file ends inside its signature");
  }
  for (const OtherFormat& format : other_formats) {
    if (bytes.size() > format.offset && bytes.substr(format.offset).starts_with(format.magic)) {
      throw BadInput(fmt::format("not a PNG: it is {}", format.description));
    }
  }
  if (bytes.starts_with("\x89PNG\n") || bytes.starts_with("\x89PNG\r\r\n")) {
    throw BadInput(
        "damaged PNG: its line endings were converted; put `*.png binary` in .gitattributes");
  }
  throw BadInput("not a PNG: the file does not begin with the PNG signature");
}

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const char byte : bytes.substr(0, 4)) {
    value = value << 8U | static_cast<unsigned char>(byte);
  }
  return value;
}

struct Chunk {
  std::string_view type;
  std::string_view content;
};

Chunk chunk_at(std::string_view bytes, std::size_t start) {
  const std::string_view rest = bytes.substr(start);
  const std::size_t length = big_endian(rest);
  if (rest.size() < chunk_frame_size + length) {
    throw BadInput(fmt::format(
        "truncated PNG: the file ends after {} bytes, before its last chunk does", bytes.size()));
  }
  const std::string_view summed = rest.substr(4, 4 + length);
  if (libdeflate_crc32(0, summed.data(), summed.size()) != big_endian(rest.substr(8 + length))) {
    throw BadInput(fmt::format("damaged PNG: the chunk at byte {} fails its CRC checksum", start));
  }
  return {summed.substr(0, 4), summed.substr(4)};
}

PngChunks read_header(const Chunk& header) {
  if (header.type != "IHDR" || header.content.size() != header_size) {
    throw BadInput("damaged PNG: it does not begin with an IHDR chunk");
  }
  const std::string_view fields = header.content;
  const std::int64_t width = big_endian(fields);
  const std::int64_t height = big_endian(fields.substr(4));
  check_image_size(width, height);
  return {
      .width = static_cast<int>(width), .height = static_cast<int>(height), .bit_depth = fields[8]};
}

}  // namespace

PngChunks read_png_chunks(std::string_view bytes) {
  check_signature(bytes);
  std::size_t start = png_signature.size();
  Chunk chunk = chunk_at(bytes, start);
  const PngChunks png = read_header(chunk);
  std::int64_t packed_bytes = 0;
  while (chunk.type != "IEND") {
    start += chunk_frame_size + chunk.content.size();
    chunk = chunk_at(bytes, start);
    packed_bytes += chunk.type == "IDAT" ? std::ssize(chunk.content) : 0;
  }
  if (packed_bytes == 0) {
    throw BadInput("damaged PNG: it has no IDAT chunk, and so no pixels");
  }
  if (packed_bytes * best_deflate_ratio <
      std::int64_t{png.width} * png.height * png.bit_depth / 8) {
    throw BadInput("truncated PNG: it has too little pixel data for its size");
  }
  return png;
}

}  // namespace playproof
