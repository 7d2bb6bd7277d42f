// Keeps the second half of a double tap from acting on the screen that the first has opened.
#pragma once

#include <cstdint>

#include "playproof/describe.hpp"
#include "playproof/input.hpp"
#include "playproof/ticks.hpp"

namespace playproof {

/// A second press this soon and this near belongs to the first.
inline constexpr double double_tap_seconds = 0.4;
inline constexpr double double_tap_pixels = 48;

/// A field of the State: where the press that last changed the screen was.
struct TapGuard {
  std::int16_t x = 0;
  std::int16_t y = 0;
  std::int16_t ticks_left = 0;

  /// The input without the presses that it guards against.
  Input heeded(Input input) const {
    if (ticks_left > 0) {
      input.ignore_presses_near({1.0 * x, 1.0 * y}, double_tap_pixels);
    }
    return input;
  }
};
PLAYPROOF_FIELDS(TapGuard, x, y, ticks_left)

/// Calls `step(const Input&)` with what is heeded. `screen()` gives anything that differs from one
/// screen to the next. The step may overwrite the guard.
template <class Screen, class Step>
void guard_against_double_taps(TapGuard& guard, const Input& input, int ticks_per_second,
                               Screen screen, Step step) {
  if (guard.ticks_left <= 0 && input.events().empty()) [[likely]] {
    step(input);
    return;
  }
  TapGuard next;
  const auto step_and_watch = [&](const Input& heeded) {
    const auto before = screen();
    step(heeded);
    for (const Event& event : heeded.events()) {
      if (event.kind == Event::Kind::pointer_down && screen() != before) {
        const auto whole = [](double at) {
          return static_cast<std::int16_t>(std::clamp(at, -3e4, 3e4));
        };
        next = {whole(event.at.x), whole(event.at.y),
                whole(ticks_in(double_tap_seconds, ticks_per_second))};
      }
    }
  };
  if (guard.ticks_left > 1) {
    next = {guard.x, guard.y, static_cast<std::int16_t>(guard.ticks_left - 1)};
  }
  guard.ticks_left > 0 ? step_and_watch(guard.heeded(input)) : step_and_watch(input);
  guard = next;
}

}  // namespace playproof
