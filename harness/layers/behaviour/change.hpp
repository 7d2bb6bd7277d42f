#pragma once

#include <span>
#include <vector>

#include "explore/steering.hpp"

namespace playproof::behaviour {

/// How the sources of a game differ from the base's.
struct Change {
  struct Line {
    SourceLine place;
    /// Its own code; for a constant or a table, the code that reads it; for a removal, its
    /// neighbours.
    std::vector<Site> blocks;
    /// It has only been moved, or has a name in it that has been changed throughout.
    bool cosmetic = false;

    /// `sites` is in order.
    bool is_among(std::span<const Site> sites) const;
  };

  /// If the game is traced, only those that have to do with code.
  std::vector<Line> lines;
  /// Whether the lines have their blocks.
  bool traced = false;
  /// In how many places the sources differ in more than looks.
  int edits = 0;
  Aim aim;
};

/// As if only this line were edited.
Change change_at(const fs::path& folder, const SourceLine& line);

Change change_between(const fs::path& base_folder, const fs::path& folder);

}  // namespace playproof::behaviour
