#pragma once

#include <string_view>

namespace playproof {

/// What a PNG's chunks say, before any pixel is unpacked.
struct PngChunks {
  int width = 0;
  int height = 0;
  int bit_depth = 0;
};

/// Checks the signature, the limits and every chunk's checksum. Throws BadInput with the cause; a
/// file of another format is refused by that format's name.
PngChunks read_png_chunks(std::string_view bytes);

}  // namespace playproof
