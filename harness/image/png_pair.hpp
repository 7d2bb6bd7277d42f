#pragma once

#include <cstdint>
#include <string>

#include "image/compare.hpp"

namespace playproof {

/// Two PNG files, decoded and compared.
struct PngPair {
  Image first;
  Image second;
  Difference difference;
};

/// Decodes the two at once, on two threads. Under `exact`, two 16-bit files must agree in all 16
/// bits. Throws BadInput, about the first file if both are bad.
PngPair compare_png_files(const fs::path& first, const fs::path& second, Tolerance tolerance);

}  // namespace playproof
