#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "render/font.hpp"

// The textures that gradients and text are drawn from. They are packed afresh for each frame, so
// that its pixels cannot depend on the frames before it.
namespace playproof::render {

/// Premultiplied; the top row first. Its sides are powers of two, so texel centres are exact.
struct Sheet {
  int width = 0;
  int height = 0;
  int channels = 4;
  std::vector<std::uint8_t> bytes;

  void clear();
  void grow_to(int rows);
  friend bool operator==(const Sheet&, const Sheet&) = default;
};

Color premultiplied(Color color);

/// One row for each gradient.
class RampSheet {
 public:
  static constexpr int length = 256;

  void clear();
  int row_of(const std::vector<Stop>& stops);
  const Sheet& sheet() const { return sheet_; }

 private:
  Sheet sheet_{.width = length};
  std::map<std::uint64_t, int> rows_;
};

class GlyphSheet {
 public:
  /// A glyph with a clear texel all round: where it is on the sheet, and where from the pen.
  struct Cell {
    Rect texels;
    Vec2 offset;
  };

  void clear();
  const Cell& cell_of(const GlyphKey& key);
  const Sheet& sheet() const { return sheet_; }

 private:
  Sheet sheet_{.width = 1024, .channels = 1};
  std::map<GlyphKey, Cell> cells_;
  int shelf_left_ = 0;
  int shelf_top_ = 0;
  int shelf_bottom_ = 0;
};

}  // namespace playproof::render
