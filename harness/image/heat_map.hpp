#pragma once

#include <span>

#include "image/image.hpp"

namespace playproof {

/// The second image in dim grey, with faint changes in blue and stronger ones from red to yellow.
/// The grey is lighter around them, and masks are green. It is large enough to hold both images.
Image heat_map(const Image& first, const Image& second, std::span<const PixelBox> masks = {});

}  // namespace playproof
