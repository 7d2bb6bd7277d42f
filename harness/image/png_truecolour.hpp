#pragma once

#include "image/image.hpp"
#include "image/png_chunks.hpp"

// Nearly every screenshot is 8-bit RGB or RGBA. libdeflate unpacks those in one call, in less than
// half the time that libspng takes to stream them through zlib.
namespace playproof {

bool is_plain_truecolour(const PngChunks& png);

/// Throws BadInput for damaged pixel data.
Image decode_truecolour(const PngChunks& png);

}  // namespace playproof
