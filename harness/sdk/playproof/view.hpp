#pragma once

#include <string_view>

#include "playproof/camera.hpp"
#include "playproof/window.hpp"

namespace playproof {

enum class Language : std::uint8_t { en, ko };

/// What a picture depends on besides the game's state.
struct View {
  Window window;
  Language language = Language::en;
  DebugCamera camera;
  /// How many of its costly effects the game should leave out, dearest first. The window raises
  /// this when frames run late.
  int effects_shed = 0;
  /// Whether the player is using a finger, and not keys or a mouse.
  bool touch = false;

  constexpr std::string_view say(std::string_view english, std::string_view korean) const {
    return language == Language::ko ? korean : english;
  }
};

}  // namespace playproof
