#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "render/offscreen.hpp"

// Looking at a game's picture in a unit test:
//
//     const Layout layout = layout_of(play.instance(), View{});
//     CHECK(text_in(layout, "hud.score") == "12");
namespace playproof {

/// Where the item of this name was drawn, if it was.
inline std::optional<Rect> box_of(const Layout& layout, std::string_view name) {
  const auto found = std::ranges::find(layout.items, name, &Layout::Item::name);
  return found == layout.items.end() ? std::nullopt : std::optional(found->box);
}

/// The first text in the item of this name; empty if there is none.
inline std::string text_in(const Layout& layout, std::string_view name) {
  const auto found = std::ranges::find(layout.texts, name, &Layout::Text::item);
  return found == layout.texts.end() ? "" : found->text;
}

/// One line for each broken picture rule, as "rule: message".
inline std::string broken_rules(const Layout& layout) {
  std::string lines;
  for (const PictureProblem& problem : picture_problems(layout)) {
    lines += problem.rule + ": " + problem.message + "\n";
  }
  return lines;
}

}  // namespace playproof
