#include "render/picture.hpp"

#include <span>

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

using PictureProblems = std::vector<PictureProblem>;

/// Ink may touch other ink, or the window's edge, by this many pixels.
constexpr double ink_slack_pixels = 0.5;
constexpr std::size_t most_quoted_bytes = 60;
constexpr std::size_t most_named_covers = 3;

std::string text_name(const Layout::Text& text) {
  std::string words = abbreviated(text.text, most_quoted_bytes);
  std::ranges::replace(words, '\n', ' ');
  return text.item.empty() ? fmt::format("\"{}\"", words)
                           : fmt::format("{} (\"{}\")", text.item, words);
}

void check_hud_overlap(const Layout& layout, PictureProblems& problems) {
  for (auto first = layout.texts.begin(); first != layout.texts.end(); ++first) {
    for (auto second = first + 1; first->hud && second != layout.texts.end(); ++second) {
      const Rect shared = overlap(first->box, second->box);
      // The same words twice in one item are a shadow or a glow.
      const bool echo = first->item == second->item && first->text == second->text;
      if (second->hud && !echo && std::min(shared.width, shared.height) > ink_slack_pixels) {
        problems.push_back(
            {"hud-overlap",
             fmt::format("{} overlaps {} by {:.0f}x{:.0f} pixels", text_name(*first),
                         text_name(*second), std::ceil(shared.width), std::ceil(shared.height)),
             shared});
      }
    }
  }
}

void check_text_in_window(const Layout::Text& text, Window window, PictureProblems& problems) {
  const Rect& box = text.box;
  const std::array<std::pair<double, std::string_view>, 4> excesses{
      {{-box.x, "left"},
       {-box.y, "top"},
       {box.right() - window.width, "right"},
       {box.bottom() - window.height, "bottom"}}};
  const auto [pixels, edge] = std::ranges::max(excesses);
  if (text.must_fit && !box.empty() && pixels > ink_slack_pixels) {
    problems.push_back(
        {"text-in-window",
         fmt::format("{} runs {:.0f} pixels past the {} edge of a {}x{} window", text_name(text),
                     std::ceil(pixels), edge, window.width, window.height),
         box});
  }
}

void check_glyphs(const Layout::Text& text, PictureProblems& problems) {
  std::vector<std::string> codes;
  codes.reserve(text.missing_glyphs.size());
  for (const char32_t character : text.missing_glyphs) {
    codes.push_back(fmt::format("U+{:04X}", static_cast<std::uint32_t>(character)));
  }
  if (!codes.empty()) {
    problems.push_back(
        {"missing-glyph",
         fmt::format("the font has no glyph for {} in {}", join(codes, ", "), text_name(text)),
         text.box});
  }
}

std::string why_hidden(const Layout::Item& item) {
  if (item.covered_by.empty()) {
    return "it reaches outside the window";
  }
  const std::size_t named = std::min(item.covered_by.size(), most_named_covers);
  return "it is behind " + join(std::span(item.covered_by).first(named), ", ");
}

void check_visibility(const Layout::Item& item, PictureProblems& problems) {
  const Visibility& wanted = item.visibility;
  if (item.visible_share < wanted.at_least - 1e-6) {
    problems.push_back(
        {"hidden-item",
         fmt::format("{} is {:.0f}% visible, but must be at least {:.0f}%: {}", item.name,
                     std::floor(item.visible_share * 100), wanted.at_least * 100, why_hidden(item)),
         item.box});
  } else if (!wanted.may_hide && item.pixels > 0 && item.visible_pixels == 0) {
    problems.push_back(
        {"hidden-item", fmt::format("{} is hidden: {}", item.name, why_hidden(item)), item.box});
  }
}

}  // namespace

std::vector<PictureProblem> picture_problems(const Layout& layout) {
  PictureProblems problems;
  check_hud_overlap(layout, problems);
  for (const Layout::Text& text : layout.texts) {
    check_text_in_window(text, layout.window, problems);
    check_glyphs(text, problems);
  }
  for (const Layout::Item& item : layout.items) {
    check_visibility(item, problems);
  }
  for (const std::string& pipeline : layout.late_pipelines) {
    problems.push_back({"late-shader", fmt::format("the shader {} is compiled after loading, which "
                                                   "stalls the game; draw with it in on_loading",
                                                   pipeline)});
  }
  for (const Drawing::Breach& breach : layout.breaches) {
    problems.push_back({breach.rule, breach.message});
  }
  return problems;
}

}  // namespace playproof
