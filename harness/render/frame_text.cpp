#include "render/frame.hpp"

namespace playproof::render {
namespace {

/// Larger text is rasterised at this size and magnified.
constexpr double largest_em_pixels = 320;
constexpr double widest_border_pixels = 64;

int quarters(double pixels) {
  return static_cast<int>(std::lround(pixels * 4));
}

/// Whether each texel of a glyph can be put on one pixel, which keeps small text sharp.
bool lies_on_pixels(const Drawing::Setting& setting) {
  const Affine& map = setting.transform;
  return setting.plane == Drawing::none && setting.blur == Drawing::none && map.x_axis.x > 0 &&
         map.x_axis.y == 0 && map.y_axis.x == 0 && map.x_axis.x == map.y_axis.y;
}

}  // namespace

void Frame::add_text(const Drawing::Text& text, const Drawing::Setting& setting) {
  const TextStyle& style = text.style;
  const double scale = drawing_->pixels_per_unit(setting);
  if (!finite(std::array{setting.transform * text.at, Vec2{style.size, scale},
                         Vec2{style.outline_width, style.line_spacing}, style.shadow_offset}) ||
      style.size * scale <= 0) {
    return;
  }
  const SetText set = typeset(text);
  const bool sharp = lies_on_pixels(setting) && set.em * scale * density_ <= largest_em_pixels;
  piece_.source = {Source::Kind::glyphs, sharp ? Sampling::nearest : Sampling::smooth};
  const double border = style.outline.a > 0 ? style.outline_width : 0;
  for (Coat coat : {Coat{style.shadow, style.shadow_offset, border},
                    Coat{style.outline, {}, border}, Coat{style.color}}) {
    coat.color = premultiplied(faded(coat.color, setting.opacity));
    if (coat.color.a > 0) {
      add_coat(set, coat, setting);
    }
  }
}

void Frame::add_coat(const SetText& set, const Coat& coat, const Drawing::Setting& setting) {
  const bool sharp = piece_.source.sampling == Sampling::nearest;
  const double wanted = set.em * drawing_->pixels_per_unit(setting) * density_;
  // Whole even sizes let text that moves in depth share its glyphs from frame to frame.
  const double em = sharp ? wanted : std::min(2 * std::ceil(wanted * 0.6), largest_em_pixels);
  const double unit = set.em / em;
  const int border = quarters(std::clamp(coat.border / unit, 0.0, widest_border_pixels));
  const Vec2 pixel{1.0 * window_.width / pixels_.width, 1.0 * window_.height / pixels_.height};
  for (const SetText::Letter& letter : set.letters) {
    GlyphKey key{letter.glyph->font, letter.glyph->index, quarters(em), 0, border};
    const Vec2 pen = letter.pen + coat.offset;
    Affine from_pen = setting.transform * Affine{{unit, 0}, {0, unit}, pen};
    if (sharp) {
      const double x = std::round(from_pen.origin.x / pixel.x * 4) / 4;
      const double y = std::round(from_pen.origin.y / pixel.y);
      key.shift = quarters(x - std::floor(x));
      from_pen = {{pixel.x, 0}, {0, pixel.y}, {std::floor(x) * pixel.x, y * pixel.y}};
    }
    const GlyphSheet::Cell& cell = glyphs_.cell_of(key);
    add_glyph_quad(from_pen * Affine{.origin = cell.offset}, cell.texels, coat.color);
  }
}

void Frame::add_glyph_quad(const Affine& cell_to_surface, Rect texels, Color color) {
  const Rect inner = texels.grown(-0.5);
  const glm::vec4 limits{inner.x, inner.y, inner.right(), inner.bottom()};
  const Vec2 size{texels.width, texels.height};
  for (const Vec2 corner : {Vec2{}, Vec2{size.x, 0}, size, Vec2{}, size, Vec2{0, size.y}}) {
    vertices_.push_back({clip_position(cell_to_surface * corner),
                         color,
                         {texels.x + corner.x, texels.y + corner.y, 0},
                         limits});
  }
}

}  // namespace playproof::render
