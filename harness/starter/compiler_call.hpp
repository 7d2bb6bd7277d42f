#pragma once

#include <span>

#include "starter/recipe.hpp"

namespace playproof {

/// One run of GCC, Clang or `ar`.
struct CompilerCall {
  enum class Makes : std::uint8_t { nothing, objects, library, program };

  Makes makes = Makes::nothing;
  fs::path output;
  std::vector<Unit> units;
  /// In their order: other files by their absolute paths, and libraries as "-lNAME".
  std::vector<std::string> inputs;
  std::vector<fs::path> library_folders;
};

/// `words` begin with the program, or with a launcher such as ccache. It ran in `folder`.
CompilerCall compiler_call_of(std::span<const std::string> words, const fs::path& folder);

/// "x86_64-linux-gnu-g++-12" gives "g++". Empty unless it is a compiler or `ar`.
std::string tool_called(const fs::path& program);

/// As a shell would split a line, with no expansion.
std::vector<std::string> words_in_command(std::string_view line);

}  // namespace playproof
