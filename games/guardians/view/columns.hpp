#pragma once

#include "view/sight.hpp"

namespace guardians {

/// Wind and fire. One that Haetae has stilled leaves a trace, to show where it will come back.
void draw_columns(DrawList& list, const Sight& sight);

}  // namespace guardians
