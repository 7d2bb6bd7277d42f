#pragma once

#include <string>

namespace unruly {

/// Never returns if the habits name a way to hang, as "hangs-WAY".
void hang_by_habit(const std::string& habits);

}  // namespace unruly
