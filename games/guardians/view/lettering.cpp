#include "view/lettering.hpp"

#include "playproof/touch.hpp"

#include "view/washes.hpp"

namespace guardians {

double em_of(const pp::View& view, double units) {
  return std::max(units * hud_unit(view.window), view.touch ? pp::least_phone_text : 0);
}

std::string night_title(const Stage& stage, const pp::View& view) {
  const bool korean = view.language == pp::Language::ko;
  const std::string& name = korean && !stage.name_ko.empty() ? stage.name_ko : stage.name;
  if (night_number(stage) == 0) {
    return name;
  }
  const std::string number = std::to_string(night_number(stage));
  return (korean ? number + "번째 밤" : "Night " + number) + " · " + name;
}

void draw_swash(DrawList& list, Rect box, Color color) {
  list.sprite(swash_wash(), box, {.sampling = pp::Sampling::smooth, .tint = color});
}

void draw_caption(DrawList& list, std::string_view label, std::string_view words, double y,
                  double size, Color color) {
  // A Hangul syllable is three bytes and one em; a Latin letter is one byte and about half an em.
  double ems = 0;
  for (const char byte : words) {
    ems += static_cast<unsigned char>(byte) < 0x80 ? 0.54 : 0.33;
  }
  const Vec2 window = list.view().window.size();
  const double width = std::min(ems * size, 0.9 * window.x);
  draw_swash(list, Rect::around({(window.x + 0.14 * width) / 2, y},
                                {1.25 * width + 1.6 * size, 2.1 * size}));
  list.text(label, words, {window.x / 2, y},
            {.size = size,
             .color = color,
             .font = pp::Font::bold,
             .align = pp::Align::centre,
             .max_width = 0.92 * window.x});
}

}  // namespace guardians
