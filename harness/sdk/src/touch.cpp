#include "playproof/touch.hpp"

#include <fmt/core.h>

#include "playproof/draw_list.hpp"

namespace playproof {
namespace {

std::vector<Drawing::TouchTarget> targets_of_page(const DrawList& frame) {
  const auto [menu, mute] = page_buttons_of(frame);
  return {{"the page's buttons", menu}, {"the page's buttons", mute}};
}

}  // namespace

Drawing::PageButtons page_buttons_of(const DrawList& frame) {
  const Rect both = page_buttons(frame.view().window);
  Drawing::PageButtons buttons = frame.drawing().page_buttons.value_or(
      Drawing::PageButtons{{both.x, both.y, finger_size, finger_size},
                           {both.x, both.y + finger_size, finger_size, finger_size}});
  for (const Drawing::TouchTarget& target : frame.drawing().touch_targets) {
    buttons.mute = target.name == "hud.sound" ? Rect{} : buttons.mute;
  }
  return buttons;
}

bool is_judged_for_fingers(const View& view) {
  constexpr double smallest_phone = 360;
  return view.touch && view.window.short_side() >= smallest_phone;
}

std::optional<std::string> covering_problem(const DrawList& frame) {
  if (!is_judged_for_fingers(frame.view()) || frame.view().camera.index() != 0) {
    return {};
  }
  std::vector<Drawing::TouchTarget> controls = targets_of_page(frame);
  const std::vector<Drawing::TouchTarget>& own = frame.drawing().touch_targets;
  controls.insert(controls.end(), own.begin(), own.end());
  for (const auto& [name, box] : frame.drawing().kept_clear) {
    for (const Drawing::TouchTarget& control : controls) {
      if (const Rect shared = overlap(box, control.box); !shared.grown(-0.5).empty()) {
        return fmt::format("{} is under {}, by {:.0f}x{:.0f} pixels", name, control.name,
                           shared.width, shared.height);
      }
    }
  }
  return {};
}

std::optional<std::string> touch_problem(const DrawList& frame) {
  constexpr double slack = 1e-6;
  const Window window = frame.view().window;
  if (!is_judged_for_fingers(frame.view())) {
    return {};
  }
  std::vector<Drawing::TouchTarget> earlier = targets_of_page(frame);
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
