#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace playproof {

/// What a PNG's chunks say, before any pixel is unpacked.
struct PngChunks {
  enum class Colour : std::uint8_t { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgba = 6 };

  int width = 0;
  int height = 0;
  int bit_depth = 0;
  Colour colour = Colour::grey;
  bool interlaced = false;
  /// Whether it has only its header, pixels and chunks that cannot change them.
  bool plain = true;
  /// The compressed pixels, as views into the file.
  std::vector<std::string_view> data;
};

/// Checks the signature, the limits and every chunk's checksum. Throws BadInput with the cause; a
/// file of another format is refused by that format's name.
PngChunks read_png_chunks(std::string_view bytes);

}  // namespace playproof
