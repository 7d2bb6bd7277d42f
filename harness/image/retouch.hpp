#pragma once

#include "image/image.hpp"

// Small edits that make a picture fit for a report.
namespace playproof {

/// Averages squares of pixels, so that neither side is longer than `longest_side`.
Image shrunk(const Image& image, int longest_side);

/// Draws a bright frame around `box`, kept inside the image.
void outline(Image& image, PixelBox box);

}  // namespace playproof
