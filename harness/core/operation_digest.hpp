#pragma once

#include <cstdint>

#include "playproof/detail/drawing.hpp"

namespace playproof {

/// Changes with anything that the game asked for in this operation, its camera and lights included.
std::uint64_t operation_digest(const Drawing& drawing, const Drawing::Operation& operation);

}  // namespace playproof
