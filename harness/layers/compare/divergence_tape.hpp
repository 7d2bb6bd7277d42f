// The tape of a difference ends with what each build gives, in lines that begin `#: old` and
// `#: new`. To everything but `keep` they are comments.
#pragma once

#include <string>

#include "explore/corpus/trail.hpp"
#include "layers/compare/divergence.hpp"
#include "project/project.hpp"

namespace playproof::compare {

std::string difference_tape(const Divergence& difference, const Trail& trail, const View& view);

/// The tape of a difference, made to expect one side of it.
struct Regression {
  std::string text;
  /// What it expects first; empty if it expects nothing, as for a crash.
  std::string subject;
};
Regression regression_from(std::string_view tape, bool old_side);

/// Writes a regression that expects the old or the new side of a difference into the game's corpus,
/// and returns its file. It never replaces another. Throws BadInput.
fs::path keep_difference(const Project& project, const fs::path& file, bool old_side);

}  // namespace playproof::compare
