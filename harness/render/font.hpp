#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "playproof/paint.hpp"

// The Nanum Gothic faces, opened on first use from PLAYPROOF_FONTS or the system's font folders.
// Nothing is hinted, so text keeps its shape at every size. Everything here may throw MachineLacks.
namespace playproof::render {

/// Lengths are in ems, with +y down from the baseline.
struct Glyph {
  Font font = Font::sans;
  std::uint32_t index = 0;
  double advance = 0;
  Rect ink;
  /// No face can draw the character.
  bool missing = false;
};

const Glyph& glyph_of(Font font, char32_t character);
double kerning(const Glyph& left, const Glyph& right);

/// One way to rasterise a glyph. Lengths are in quarters of a pixel.
struct GlyphKey {
  Font font = Font::sans;
  std::uint32_t index = 0;
  int em = 0;
  int shift = 0;
  /// How far the glyph is grown on every side, for an outline.
  int border = 0;

  friend auto operator<=>(const GlyphKey&, const GlyphKey&) = default;
};

struct GlyphBitmap {
  /// Its top left corner, from the pen.
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

/// Valid until the next call.
const GlyphBitmap& bitmap_of(const GlyphKey& key);

/// Such as "NanumGothic 3f2a…, FreeType 2.12.1".
std::string font_fingerprint();

}  // namespace playproof::render
