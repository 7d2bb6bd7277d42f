#pragma once

#include <string_view>

#include "sim/stage.hpp"

namespace guardians {

constexpr bool is_thing_letter(char glyph) {
  return (glyph >= 'a' && glyph <= 'z') || (glyph >= '0' && glyph <= '9');
}

/// Fills in a stage's rows from the text of its `map`, which begins at `place`. Throws BadInput.
void read_map(std::string_view text, const pp::Place& place, Stage& stage);

/// Throws BadInput if a prepared stage has more of anything than a State has room for.
void check_counts(const Stage& stage);

}  // namespace guardians
