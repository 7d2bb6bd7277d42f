#include "render/phone_rules.hpp"

#include <fmt/core.h>

#include "playproof/touch.hpp"
#include "playproof/words.hpp"

#include "render/typeset.hpp"

namespace playproof {
namespace {

constexpr double smallest_tablet = 600;

struct ShownText {
  std::string name;
  double em = 0;
  Rect ink;
  bool is_hud = false;
};

std::vector<ShownText> flat_texts_of(const Drawing& drawing) {
  std::vector<ShownText> texts;
  for (const auto& [setting, what] : drawing.operations) {
    const auto* text = std::get_if<Drawing::Text>(&what);
    if (text == nullptr || setting.plane != Drawing::none || setting.opacity <= 0) {
      continue;
    }
    const render::SetText set = render::typeset(*text);
    Extent ink;
    ink.add(setting.transform * Vec2{set.ink.x, set.ink.y});
    ink.add(setting.transform * Vec2{set.ink.right(), set.ink.bottom()});
    std::string words = abbreviated(text->text, 60);
    std::ranges::replace(words, '\n', ' ');
    ShownText shown{fmt::format("\"{}\"", words), set.em * drawing.pixels_per_unit(setting),
                    ink.rect()};
    for (int label = setting.label; label != Drawing::none; label = drawing.labels[label].parent) {
      shown.is_hud = shown.is_hud || drawing.labels[label].name.starts_with("hud.");
    }
    texts.insert(texts.end(), set.letters.empty() ? 0 : 1, shown);
  }
  return texts;
}

std::optional<std::string> small_text_problem(std::span<const ShownText> texts) {
  const auto least = std::ranges::min_element(texts, {}, &ShownText::em);
  if (least == texts.end() || least->em >= least_phone_text - 0.05) {
    return {};
  }
  return fmt::format("{} is {:.1f} pixels high, and a phone needs {:.0f}", least->name, least->em,
                     least_phone_text);
}

std::optional<std::string> covered_text_problem(const DrawList& frame,
                                                std::span<const ShownText> texts) {
  const auto [menu, mute] = page_buttons_of(frame);
  for (const ShownText& text : texts) {
    const auto meets = [&](Rect box) {
      return text.is_hud && !overlap(text.ink, box).grown(-0.5).empty();
    };
    if (meets(menu) || meets(mute)) {
      return text.name + " is under the page's buttons";
    }
    for (const auto& [name, box] : frame.drawing().kept_clear) {
      if (meets(box)) {
        return fmt::format("{} is under the text {}", name, text.name);
      }
    }
  }
  return {};
}

}  // namespace

std::vector<Drawing::Breach> phone_breaches(const DrawList& frame) {
  std::vector<Drawing::Breach> breaches;
  const auto note = [&](const char* rule, const std::optional<std::string>& problem) {
    if (problem && std::ranges::count(breaches, rule, &Drawing::Breach::rule) == 0) {
      breaches.push_back({rule, *problem});
    }
  };
  note(touch_rule, touch_problem(frame));
  note(covering_rule, covering_problem(frame));
  if (is_judged_for_fingers(frame.view()) && frame.view().camera.index() == 0) {
    const std::vector<ShownText> texts = flat_texts_of(frame.drawing());
    note(covering_rule, covered_text_problem(frame, texts));
    if (frame.view().window.short_side() < smallest_tablet) {
      note("small-text", small_text_problem(texts));
    }
  }
  return breaches;
}

}  // namespace playproof
