#pragma once

#include <string>
#include <string_view>

// A sanitizer that is linked into this program.

namespace playproof {

bool has_own_sanitizer();

/// What it prints goes here from now on, and not to stderr. `listener` must not allocate.
void listen_to_sanitizer(void (*listener)(std::string_view));

}  // namespace playproof
