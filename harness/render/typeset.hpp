#pragma once

#include <vector>

#include "playproof/detail/drawing.hpp"

#include "render/font.hpp"

namespace playproof::render {

/// Text with its lines broken, shrunk to fit and aligned, in the units that it was drawn in.
struct SetText {
  struct Letter {
    const Glyph* glyph;
    Vec2 pen;
  };

  double em = 0;
  /// Only those with ink.
  std::vector<Letter> letters;
  Rect ink;
  /// Bytes that are not UTF-8 count as U+FFFD.
  std::vector<char32_t> missing;
};

SetText typeset(const Drawing::Text& text);

}  // namespace playproof::render
