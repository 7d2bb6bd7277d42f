#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "playproof/error.hpp"

#include "platform/files.hpp"

// The rules that keep a game's sim/ deterministic, and its files short.
namespace playproof {

struct Impurity {
  Place place;
  /// What is wrong, and what to use instead.
  std::string message;
};

struct LintedFiles {
  /// The game's.
  fs::path folder;
  /// All that the build compiles sim/ from, wherever it lies.
  std::vector<fs::path> of_sim;
};

/// Includes that sim/ may not have, directly or through the game's other headers; and C++ files
/// longer than `most_lines`.
std::vector<Impurity> source_impurities(const LintedFiles& files, std::int64_t most_lines);

/// The names in the game's declarations of the form `constexpr std::array NAME{…}`. GCC 12 puts
/// those in a writable section, where they look like mutable globals.
std::set<std::string> deduced_constant_arrays(const LintedFiles& files);

/// Clocks, randomness, inexact maths, I/O and mutable globals in the compiled sim/. `rest` is the
/// library of the game's other code, whose globals sim/ may not use either. Throws BadInput for a
/// sanitized build, and MachineLacks without `nm`.
std::vector<Impurity> symbol_impurities(const fs::path& sim, const fs::path& rest,
                                        const std::set<std::string>& constants);

}  // namespace playproof
