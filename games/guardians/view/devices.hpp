#pragma once

#include "view/sight.hpp"

namespace guardians {

/// Bells, braziers, locks, plates, scales, gates and the exit.
void draw_devices(DrawList& list, const Sight& sight);
/// The figures of each scale, which must stay in front of whatever stands on it.
void draw_scale_signs(DrawList& list, const Sight& sight);

}  // namespace guardians
