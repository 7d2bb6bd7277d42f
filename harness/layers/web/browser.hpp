#pragma once

#include <string>
#include <vector>

#include "platform/files.hpp"

namespace playproof::web {

/// What `work`, a JavaScript function of a started game and a tape, gives for each tape in headless
/// Chromium, or what it throws. Throws MachineLacks if there is no Chromium.
std::vector<std::string> ask_browser(const fs::path& module, std::string_view work,
                                     const std::vector<std::string>& tapes);

}  // namespace playproof::web
