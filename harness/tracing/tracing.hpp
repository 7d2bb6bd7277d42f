#pragma once

#include "explore/observe/tracer.hpp"

namespace playproof {

/// Sets `tracer`. A traced program calls it first of all.
void start_tracing();

/// Of the call that returns to this address.
Site site_at(std::uintptr_t return_address);

enum class Callback : std::uint8_t { none, block, comparison };
/// Which of the functions that traced code calls begins at this address.
Callback callback_at(std::uintptr_t address);

/// From this program's own debug information.
LineMap read_line_map(const fs::path& root, const std::vector<std::string>& files);

}  // namespace playproof
