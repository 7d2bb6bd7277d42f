#pragma once

#include "view/lettering.hpp"

namespace bonemaze {

/// The relics that are held, with their figures, and the ways on.
void draw_pause(const Page& page);

}  // namespace bonemaze
