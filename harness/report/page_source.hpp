#pragma once

#include <string_view>

namespace playproof {

/// reports/page.html with its style and scripts folded in. The build generates this function.
std::string_view page_source();

}  // namespace playproof
