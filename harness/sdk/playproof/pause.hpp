// A pause with a row of options, by key, pad or finger. List `Key::pause` among the controls, and
// it also begins when the player switches away or turns the phone.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "playproof/color.hpp"
#include "playproof/input.hpp"
#include "playproof/paint.hpp"
#include "playproof/plane.hpp"

namespace playproof {

class DrawList;

/// They begin a pause and end it. `Key::pause` only begins one.
inline constexpr Keys pause_keys{Key::escape, Key::p, Key::pad_start};

/// In window pixels. The first option goes on with play.
Rect pause_option(Window window, int index, int count);

struct PauseStep {
  /// The rest of the game must leave this tick out.
  bool stands_still = false;
  /// The option that has ended the pause; 0 also if none has.
  int chosen = 0;
};

/// `pointed` is the option that the keys are on. A press on `button` begins a pause, and one that
/// is on no option ends it.
PauseStep step_pause(bool& paused, std::uint8_t& pointed, const Input& input, Rect button,
                     int options);

struct PauseStyle {
  Color ink;
  Color paper;
  Font font = Font::bold;
};

/// Each is drawn in window pixels, with its touch targets: "hud.pause" and "hud.option".
void draw_pause_button(DrawList& list, Rect button, Color ink);
void draw_pause_options(DrawList& list, std::span<const std::string_view> options, int pointed,
                        const PauseStyle& style);

}  // namespace playproof
