#pragma once

#include <string_view>

namespace playproof {

/// The library that is loaded into a program; empty on a processor that it is not made for.
std::string_view guest_file();
/// The one that is loaded into its build, to add sanitizers.
std::string_view injector_file();

}  // namespace playproof
