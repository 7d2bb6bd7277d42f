#pragma once

#include <cstdint>
#include <span>

#include "image/image.hpp"

namespace playproof {

/// Fills `distances` with how far each pixel of row `y` differs: the largest change in a channel,
/// 255 where only one image has the pixel, and 0 within a mask. False means that all are 0.
bool row_distances(const Image& first, const Image& second, int y, std::span<const PixelBox> masks,
                   std::span<std::uint8_t> distances);

}  // namespace playproof
