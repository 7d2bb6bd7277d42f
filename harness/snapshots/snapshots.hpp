#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// Snapshots of a foreign game that has no save and load.
namespace playproof::snapshots {

/// A runner calls this first. `libraries` are the shared libraries that its games name, and must
/// stay alive. Without `stand_ins.hpp`, games go back by replay instead.
void begin_runner(std::span<const std::string_view> libraries, bool has_stand_ins);

/// What no snapshot holds.
enum class Outside : std::uint8_t { clock, file, thread };

/// Notes that the running game, if one is running, uses it through this function.
void notice(Outside thing, const char* function);

/// Whether an address lies in the variables that snapshots hold at present.
bool is_rewound(const void* address);

}  // namespace playproof::snapshots
