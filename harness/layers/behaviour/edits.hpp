#pragma once

#include <vector>

#include "explore/source_text.hpp"
#include "explore/tracer.hpp"

namespace playproof::behaviour {

struct EditedLine {
  SourceLine place;
  /// Lines have been taken out just after this one.
  bool removal = false;
  /// As in Change.
  bool cosmetic = false;
  /// Neighbouring lines share one.
  int edit = 0;
};

/// The lines of `sources`, which are those in `folder`, whose code differs from the base's.
std::vector<EditedLine> edited_lines(const fs::path& base_folder, const fs::path& folder,
                                     const SourceFiles& sources);

}  // namespace playproof::behaviour
