#pragma once

#include <memory>
#include <string>

#include "player/sdl_input.hpp"
#include "render/renderer.hpp"

namespace playproof {

/// A window on the desktop, with its GL context and its input devices. Sizes and positions are in
/// window pixels; a high-DPI screen has several pixels of its own to each.
class GameWindow {
 public:
  /// What has happened since the last `poll`.
  struct News {
    std::vector<Event> events;
    /// Whether the picture may need drawing again, even if the game stands still.
    bool any = false;
    bool closed = false;
  };

  /// Throws MachineLacks with no display, SDL2 or GL 3.3.
  GameWindow(const std::string& title, Window size, const Controls& controls);
  GameWindow(const GameWindow&) = delete;
  GameWindow& operator=(const GameWindow&) = delete;
  ~GameWindow();

  News poll();
  /// Draws the list and puts it on the screen.
  void show(const DrawList& list);
  Renderer& renderer() { return *renderer_; }

  Window size() const;
  void resize(Window size);
  bool hidden() const;
  double refresh_hz() const;

 private:
  void open(const std::string& title, Window size);
  bool is_fullscreen_key(const SDL_Event& event) const;

  SdlSubsystem video_{SDL_INIT_VIDEO};
  SdlSubsystem gamepads_{SDL_INIT_GAMECONTROLLER};
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, sdl().DestroyWindow};
  std::unique_ptr<void, void (*)(void*)> context_{nullptr, sdl().GL_DeleteContext};
  std::unique_ptr<Renderer> renderer_;
  SdlInput input_;
  bool game_uses_f11_;
};

}  // namespace playproof
