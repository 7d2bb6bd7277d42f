#pragma once

#include "core/session.hpp"
#include "image/image.hpp"
#include "project/jobs/check.hpp"

namespace playproof::oracles {

/// What the game shows now. One that is not a program is drawn to fit a screen so wide.
Image still_of(const Session& session, int screen_width);

/// Writes that as STEM.png.
CheckResult::Picture write_still(const Session& session, std::string role, const std::string& stem);

}  // namespace playproof::oracles
