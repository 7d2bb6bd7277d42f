#pragma once

#include <optional>
#include <vector>

#include "playproof/input.hpp"

#include "player/sdl.hpp"

namespace playproof {

/// Turns SDL's keyboard, mouse, touch and gamepad events into a game's.
class SdlInput {
 public:
  explicit SdlInput(const Controls& controls)
      : has_pointer_(controls.pointer),
        pauses_(std::ranges::count(controls.keys, Key::pause) > 0) {}

  /// Appends what `event` means, if anything, in a window of this size. A key that repeats gives
  /// another `key_down`.
  void translate(const SDL_Event& event, Window window, std::vector<Event>& events);

 private:
  void translate_button(const SDL_MouseButtonEvent& button, std::vector<Event>& events) const;
  void let_go_of_pointers(std::vector<Event>& events);
  void translate_finger(const SDL_TouchFingerEvent& finger, Window window,
                        std::vector<Event>& events);

  bool has_pointer_;
  bool pauses_;
  /// The finger at index N is pointer N + 1.
  std::array<std::optional<std::pair<SDL_TouchID, SDL_FingerID>>, max_pointers - 1> fingers_;
};

}  // namespace playproof
