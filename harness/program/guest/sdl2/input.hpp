// Input arrives as it does from a real system: when the program next pumps events, and then both as
// events and as polled state.
#pragma once

#include <string_view>

#include "program/protocol.hpp"

struct SDL_Window;

namespace playproof::guest {

/// Events as the harness has them.
void queue_input(std::string_view events);
/// The same for a click on its close button.
void close_window();

void give_focus_to(SDL_Window* window);
/// Null if it has been destroyed.
SDL_Window* focused_window();
protocol::Box window_box();

/// Does nothing unless the program has asked for joysticks, and has none.
void plug_in_gamepad();

}  // namespace playproof::guest
