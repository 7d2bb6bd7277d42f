#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "foreign/boundary/boundary.hpp"

// Snapshots of a foreign game that has no save and load.
namespace playproof::snapshots {

/// A runner calls this before any constructor runs. `libraries` are the shared libraries that its
/// games name.
void prepare_runner(std::span<const std::string_view> libraries);
/// And this first in `main`. Without `stand_ins.hpp`, games go back by replay instead.
void begin_runner(const Boundary& start, bool has_stand_ins);

/// What no snapshot holds.
enum class Outside : std::uint8_t { clock, file, thread, mapping };

/// Notes that the running game, if one is running, uses it through this function.
void notice(Outside thing, const char* function);
/// The same for memory that `caller` maps with these rights, if it is a game's code.
void notice_mapping(int protection, const void* caller);

/// Whether an address lies in the variables that snapshots hold at present.
bool is_rewound(const void* address);

}  // namespace playproof::snapshots
