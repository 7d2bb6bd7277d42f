#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "image/image.hpp"
#include "image/png_chunks.hpp"

// Decodes a PNG of any kind with libspng. Each throws BadInput for damaged pixel data.
namespace playproof {

Image decode_to_8_bits(std::string_view bytes, const PngChunks& png);

/// RGBA samples.
std::vector<std::uint16_t> decode_to_16_bits(std::string_view bytes, const PngChunks& png);

}  // namespace playproof
