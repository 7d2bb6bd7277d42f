#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "playproof/detail/drawing.hpp"

namespace playproof {

/// What is known of a frame besides its pixels. Boxes are in window pixels and may reach outside
/// the window.
struct Layout {
  /// All that was drawn within one label. A label within which nothing was drawn is left out.
  struct Item {
    /// The label, and from its second use in a frame on, "#2", "#3" and so on.
    std::string name;
    Rect box;
    /// Changes when what was drawn changes, and never with the renderer or the font.
    std::uint64_t digest = 0;
    /// From 0 to 1: how much of it is both in the window and uncovered.
    double visible_share = 1;
    /// How many of the window's pixels it would cover alone, and how many of those show.
    std::int64_t pixels = 0;
    std::int64_t visible_pixels = 0;
    Visibility visibility;
    /// The items that cover the rest, the largest cover first.
    std::vector<std::string> covered_by;
  };

  struct Text {
    std::string text;
    /// The name of the innermost item around it, if any.
    std::string item;
    /// Around its ink.
    Rect box;
    bool hud = false;
    /// False for text in the world, and within a label that may hide.
    bool must_fit = true;
    std::vector<char32_t> missing_glyphs;
  };

  struct Label {
    /// As for an item.
    std::string name;
    /// The index of the label that it lies within.
    int parent = Drawing::none;
  };

  struct Operation {
    int label = Drawing::none;
    std::uint64_t digest = 0;
  };

  Window window;
  std::vector<Label> labels;
  /// The background comes first.
  std::vector<Operation> operations;
  std::vector<Item> items;
  std::vector<Text> texts;
  /// A digest of the whole draw list, labelled or not.
  std::uint64_t digest = 0;
  /// The pipelines that this frame uses and the loading screen did not, by name.
  std::vector<std::string> late_pipelines;
  std::vector<Drawing::Breach> breaches;
};

/// A broken picture rule.
struct PictureProblem {
  /// "hud-overlap", "text-in-window", "missing-glyph", "hidden-item", "late-shader", "not-finite",
  /// or the name of one of the game's own rules.
  std::string rule;
  /// One line that stands alone.
  std::string message;
  /// Where to look; empty if nowhere in particular.
  Rect box;
};

/// Checks the picture rules, which need no golden.
std::vector<PictureProblem> picture_problems(const Layout& layout);

}  // namespace playproof
