#pragma once

#include <vector>

#include "explore/observe/tracer.hpp"
#include "project/source_text.hpp"

namespace playproof::compare {

struct EditedLine {
  enum class Kind : std::uint8_t {
    changed,
    /// It has only been moved with all that guards it, or has a name in it that has been changed
    /// throughout.
    cosmetic,
    /// Lines have been taken out just after this one.
    removal,
    /// The same, but a condition guarded some of them, and nothing shows whether those used to run.
    removed_branch,
  };

  SourceLine place;
  Kind kind = Kind::changed;
  /// Neighbouring lines share one.
  int edit = 0;
  /// Those of its `branches_of` that are new, each by its first token and its last.
  std::vector<std::pair<std::size_t, std::size_t>> branches;
};

/// The lines of `sources` whose code differs from the base's.
std::vector<EditedLine> edited_lines(const SourceFiles& base, const SourceFiles& sources);

}  // namespace playproof::compare
