#include "render/sheets.hpp"

#include <bit>

#include <fmt/compile.h>

#include "playproof/detail/digest.hpp"
#include "playproof/error.hpp"

namespace playproof::render {
namespace {

constexpr int most_sheet_rows = 8192;

/// Fills a row. Colours are mixed premultiplied, so fading to clear does not pass through grey.
void paint_ramp(const std::vector<Stop>& stops, std::uint8_t* texel) {
  std::size_t next = 0;
  for (int x = 0; x < RampSheet::length; ++x) {
    const double place = x / (RampSheet::length - 1.0);
    while (next < stops.size() && stops[next].at <= place) {
      ++next;
    }
    const Stop& from = stops[next == 0 ? 0 : next - 1];
    const Stop& to = stops[std::min(next, stops.size() - 1)];
    const Color color = mix(premultiplied(from.color), premultiplied(to.color),
                            to.at > from.at ? progress(place, from.at, to.at) : 0);
    for (const float part : {color.r, color.g, color.b, color.a}) {
      *texel++ = static_cast<std::uint8_t>((static_cast<int>(part * 510) + 1) / 2);
    }
  }
}

}  // namespace

Color premultiplied(Color color) {
  const auto unit = [](float part) { return part > 0 ? std::min(part, 1.F) : 0; };
  const float alpha = unit(color.a);
  return {unit(color.r) * alpha, unit(color.g) * alpha, unit(color.b) * alpha, alpha};
}

void Sheet::clear() {
  height = 0;
  bytes.clear();
}

void Sheet::grow_to(int rows) {
  if (rows > most_sheet_rows) {
    throw BadInput(
        fmt::format(FMT_COMPILE("one frame's {} need more than the limit of {}x{} texels"),
                    channels == 1 ? "glyphs" : "gradients", width, most_sheet_rows));
  }
  height = std::max(height, static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows))));
  bytes.resize(static_cast<std::size_t>(width) * height * channels);
}

void RampSheet::clear() {
  sheet_.clear();
  rows_.clear();
}

int RampSheet::row_of(const std::vector<Stop>& stops) {
  const auto [found, is_new] = rows_.emplace(digest_values(stops), static_cast<int>(rows_.size()));
  const int row = found->second;
  if (is_new) {
    sheet_.grow_to(row + 1);
    paint_ramp(stops, &sheet_.bytes[static_cast<std::size_t>(row) * length * 4]);
  }
  return row;
}

void GlyphSheet::clear() {
  sheet_.clear();
  cells_.clear();
  shelf_left_ = shelf_top_ = shelf_bottom_ = 0;
}

const GlyphSheet::Cell& GlyphSheet::cell_of(const GlyphKey& key) {
  if (const auto found = cells_.find(key); found != cells_.end()) {
    return found->second;
  }
  const GlyphBitmap& bitmap = bitmap_of(key);
  const int width = bitmap.width + 2;
  const int height = bitmap.height + 2;
  if (shelf_left_ + width > sheet_.width) {
    shelf_left_ = 0;
    shelf_top_ = shelf_bottom_;
  }
  shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + height);
  sheet_.grow_to(shelf_bottom_);
  for (std::ptrdiff_t y = 0; y < bitmap.height; ++y) {
    std::copy_n(bitmap.coverage.begin() + y * bitmap.width, bitmap.width,
                sheet_.bytes.begin() + (shelf_top_ + 1 + y) * sheet_.width + shelf_left_ + 1);
  }
  const Rect texels{1.0 * shelf_left_, 1.0 * shelf_top_, 1.0 * width, 1.0 * height};
  shelf_left_ += width;
  return cells_[key] = {texels, {bitmap.left - 1.0, bitmap.top - 1.0}};
}

}  // namespace playproof::render
