// render/font.hpp, with the glyphs of the system's fonts as the page draws them.
#include "render/font.hpp"

#include <array>
#include <map>

#include "core/sizes.hpp"

extern "C" {
/// Gives the advance, and the ink's left, top, width and height, in ems.
void page_measure_glyph(playproof::Font font, char32_t character, double* five);
/// Lengths are in pixels, and (x, y) is the pen.
void page_paint_glyph(playproof::Font font, char32_t character, double em, double border, double x,
                      double y, int width, int height, std::uint8_t* coverage);
}

namespace playproof::render {

const Glyph& glyph_of(Font font, char32_t character) {
  static std::map<std::pair<Font, char32_t>, Glyph> known;
  const auto [found, is_new] = known.try_emplace({font, character});
  if (is_new) {
    std::array<double, 5> size{};
    page_measure_glyph(font, character, size.data());
    found->second = {font, character, size[0], {size[1], size[2], size[3], size[4]}};
  }
  return found->second;
}

double kerning(const Glyph& /*left*/, const Glyph& /*right*/) {
  return 0;
}

const GlyphBitmap& bitmap_of(const GlyphKey& key) {
  static std::map<GlyphKey, GlyphBitmap> known;
  static std::size_t bytes = 0;
  if (bytes > 16 * megabyte) {
    known.clear();
    bytes = 0;
  }
  const auto [found, is_new] = known.try_emplace(key);
  GlyphBitmap& bitmap = found->second;
  if (is_new) {
    const double em = key.em / 4.0;
    const double border = key.border / 4.0;
    const Rect ink = glyph_of(key.font, key.index).ink;
    const Rect box =
        Rect{ink.x * em, ink.y * em, ink.width * em, ink.height * em}.grown(border + 2);
    bitmap = {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width) + 1,
              static_cast<int>(box.height) + 1};
    bitmap.coverage.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    page_paint_glyph(key.font, key.index, em, border, key.shift / 4.0 - bitmap.left, -bitmap.top,
                     bitmap.width, bitmap.height, bitmap.coverage.data());
    bytes += bitmap.coverage.size() + sizeof bitmap;
  }
  return bitmap;
}

}  // namespace playproof::render
