#pragma once

#include "playproof/draw_list.hpp"

#include "sim/controls.hpp"
#include "view/theme.hpp"

namespace bonemaze {

inline constexpr pp::Color parchment_color = pp::rgb(0xF1E9D4);
inline constexpr pp::Color faint_color = pp::rgb(0xB9B2C4);
inline constexpr pp::Color panel_color = pp::rgb(0x100D16, 0.8);

/// In interface units, of which a phone has at least one to a pixel.
inline constexpr double small_letters = 14;

/// Bold and outlined, so that it reads over the dungeon.
inline pp::TextStyle lettering(double size, pp::Color color, double max_width = 0,
                               pp::Align align = pp::Align::centre) {
  return {.size = size,
          .color = color,
          .font = pp::Font::bold,
          .align = align,
          .max_width = max_width,
          .outline = pp::rgb(0x0B0910, 0.85 * color.a),
          .outline_width = 0.6 + size / 24};
}

/// Text over a point of the scene, `size` interface units high however far off that is.
inline void draw_floating_text(pp::DrawList& list, std::string_view words, pp::Vec3 over,
                               double size, pp::Color color) {
  if (const std::optional<Vec2> seen = list.project(over)) {
    const auto placed = list.save();
    list.translate(*seen);
    list.scale(interface_unit(list.view().window));
    list.text(words, {}, lettering(std::max(size, small_letters), color));
  }
}

/// What the HUD and the screens are drawn with, in interface units.
struct Page {
  pp::DrawList& list;
  const World& world;
  const State& state;
  const pp::View& view = list.view();
  double unit = interface_unit(view.window);
  Vec2 size = view.window.size() / unit;
  bool portrait = is_portrait(view.window);

  void veil(double opacity) const {
    const auto item = list.label("veil");
    list.fill_rect(pp::Rect::between({}, size), faded(void_color, opacity));
  }

  void centred(std::string_view name, std::string_view words, double y, double em,
               pp::Color color = parchment_color) const {
    list.text(name, words, {size.x / 2, y}, lettering(em, color, size.x - 24));
  }
};

}  // namespace bonemaze
