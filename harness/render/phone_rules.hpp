#pragma once

#include <vector>

#include "playproof/draw_list.hpp"

namespace playproof {

/// The picture rules that apply under a finger, with the first breach of each.
std::vector<Drawing::Breach> phone_breaches(const DrawList& frame);

}  // namespace playproof
