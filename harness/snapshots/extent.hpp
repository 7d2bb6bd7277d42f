#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

// Which parts of this process are the games'. `libraries` are the names of the shared libraries
// that they name, such as "libbox2d" or "libbox2d.so.2".
namespace playproof::snapshots {

using Range = std::span<std::byte>;

/// Their global variables, and those of the calling thread. None if the linker has not kept them
/// apart from the harness's.
std::vector<Range> variables_of_games(std::span<const std::string_view> libraries);

/// From now on, `is_game_code` knows these libraries too.
void note_game_code(std::span<const std::string_view> libraries);

/// Whether an address lies in the program, in the C++ library, or in a library of the games'.
/// It allocates nothing.
bool is_game_code(const void* address);

}  // namespace playproof::snapshots
