// What a path means, as far as that can be told without looking at the game.
#pragma once

#include <optional>

#include "inspect/debug_info.hpp"
#include "inspect/path_syntax.hpp"

namespace playproof {

struct PathMeaning {
  /// What its first name stands for where no local does.
  std::optional<DebugInfo::Named> global;
  /// The functions that have a local of that name, with which the rest fits.
  std::vector<std::string> functions;
  /// Null for a length.
  const dwarf::Type* type = nullptr;
};

/// Throws BadInput, with the nearest names, for one that is wrong, ambiguous or optimised away.
PathMeaning meaning_of(const PathSyntax& path, DebugInfo& debug, bool has_frames);

/// Whether a step asks for the number of items of such a type.
bool asks_length(const PathSyntax::Step& step, const dwarf::Type& type);

}  // namespace playproof
