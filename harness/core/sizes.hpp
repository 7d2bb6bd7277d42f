#pragma once

#include <cstdint>

namespace playproof {

inline constexpr std::uintmax_t megabyte = std::uintmax_t{1} << 20U;
inline constexpr std::uintmax_t max_stage_bytes = megabyte;
inline constexpr std::uintmax_t max_tape_bytes = 64 * megabyte;

}  // namespace playproof
