// What the page's script and the module have in common. Texts cross in one buffer each way.
#pragma once

#include <exception>
#include <string>

#include "playproof/draw_list.hpp"
#include "playproof/game.hpp"
#include "playproof/sound.hpp"

/// The script calls it as `_NAME`.
#define PLAYPROOF_EXPORT extern "C" [[gnu::used]]

namespace playproof::web {

/// The module's one game. The build defines it.
Game define_game();

/// The text that the script has written for this call.
const std::string& question();

/// Keeps a text for the script to read: "+" and the answer, or "-" and the cause.
const char* reply(char sign, std::string_view text);

template <class Work>
const char* answer(Work work) {
  try {
    if constexpr (std::is_void_v<decltype(work())>) {
      work();
      return reply('+', "");
    } else {
      return reply('+', work());
    }
  } catch (const std::exception& error) {
    return reply('-', error.what());
  }
}

/// Draws a game on the canvas.
void show(const Instance& game, View view, double density);

/// Passes a frame's steps to the synthesiser.
void hear(std::span<const Cues> steps, double frame_seconds);

}  // namespace playproof::web
