#pragma once

#include "view/landscape.hpp"

namespace guardians {

/// What stands between the mountains and the night itself, and what watches from there. `unit` is
/// the landscape's height in pixels.
void draw_scenery(DrawList& list, const Pass& pass, const Outlook& outlook, double unit);

}  // namespace guardians
