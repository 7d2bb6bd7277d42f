#pragma once

// For picture rules: what a frame has in it. A label that ends in `*` stands for all that begin so.

#include <string>
#include <vector>

#include "playproof/draw_list.hpp"

namespace playproof {

/// All that was drawn within one use of a label.
struct DrawnItem {
  std::string label;
  /// Around its flat shapes and the anchors of its texts, in the window or on its plane.
  Rect box;
  /// Its texts, with a space between each two.
  std::string text;
  /// How many shapes, texts and meshes it has.
  int parts = 0;
  /// Where its first mesh is.
  std::optional<Transform> pose;
};

/// In the order of drawing. A use of the label within which nothing shows is left out.
std::vector<DrawnItem> drawn_items(const DrawList& list, std::string_view label);

}  // namespace playproof
