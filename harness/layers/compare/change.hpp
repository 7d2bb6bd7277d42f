#pragma once

#include <span>
#include <vector>

#include "explore/observe/coverage.hpp"
#include "layers/compare/sources.hpp"

namespace playproof::compare {

/// How the sources of a game differ from the base's.
struct Change {
  struct Line {
    SourceLine place;
    /// Its own code; for a constant or a table, the code that reads it; for a removal, its
    /// neighbours. There is none for a line that cannot be shown to run.
    std::vector<Site> blocks;
    /// As in EditedLine.
    bool cosmetic = false;
    /// The blocks of each statement that must run as well: a new one that a condition on the same
    /// line guards, or one that its `#if` chooses.
    std::vector<std::vector<Site>> branches;

    // `sites` is in order.
    bool is_among(std::span<const Site> sites) const;
    bool has_wholly_run(std::span<const Site> sites) const;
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
Change change_at(const Project& project, const Game& game, const SourceLine& line);

Change change_between(const fs::path& root, const SourcePair& sources);

}  // namespace playproof::compare
