#include "playproof/touch.hpp"

#include <fmt/core.h>

#include "playproof/draw_list.hpp"

namespace playproof {

std::optional<std::string> touch_problem(const DrawList& frame) {
  constexpr double smallest_phone = 360;
  constexpr double slack = 1e-6;
  const Window window = frame.view().window;
  if (!frame.view().touch || window.short_side() < smallest_phone) {
    return {};
  }
  std::vector<Drawing::TouchTarget> earlier{{"the page's buttons", page_buttons(window)}};
  for (const Drawing::TouchTarget& target : frame.drawing().touch_targets) {
    const Rect seen = overlap(target.box, Rect::between({}, window.size()));
    if (seen.empty() || std::min(seen.width, seen.height) < finger_size - slack) {
      return fmt::format("{} has {:.0f}x{:.0f} pixels of the window, and a finger needs {:.0f}",
                         target.name, std::max(0.0, std::floor(seen.width)),
                         std::max(0.0, std::floor(seen.height)), finger_size);
    }
    for (const Drawing::TouchTarget& other : earlier) {
      if (!overlap(target.box.grown(-slack), other.box).empty()) {
        return fmt::format("{} overlaps {}", target.name, other.name);
      }
    }
    earlier.push_back(target);
  }
  return {};
}

}  // namespace playproof
