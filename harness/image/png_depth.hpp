#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace playproof {

/// The RGBA samples of a PNG that has 16 bits of each; nothing for a PNG of another depth.
std::vector<std::uint16_t> decode_deep_png(std::string_view bytes);

}  // namespace playproof
