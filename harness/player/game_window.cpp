#include "player/game_window.hpp"

#include <cstdlib>

#include "playproof/error.hpp"

#include "render/context.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void __lsan_do_leak_check();

namespace playproof {
namespace {

constexpr int smallest_side = 64;

/// Where there is no display, SDL settles for a driver that shows nothing.
bool has_display() {
  const char* const driver = sdl().GetCurrentVideoDriver();
  if (driver == nullptr) {
    return false;
  }
  const std::string_view name = driver;
  const char* const asked_for = std::getenv("SDL_VIDEODRIVER");
  return (name != "offscreen" && name != "dummy" && name != "evdev") ||
         (asked_for != nullptr && name == asked_for);
}

}  // namespace

GameWindow::GameWindow(const std::string& title, Window size, const Controls& controls)
    : input_(controls),
      game_uses_f11_(std::ranges::find(controls.keys, Key::f11) != controls.keys.end()) {
  render::choose_steady_texture_filter();
  if (!has_display()) {
    throw MachineLacks(
        "no display to open a window on: check DISPLAY or WAYLAND_DISPLAY. `playproof run` plays "
        "a tape without one");
  }
  open(title, size);
  sdl().SetWindowMinimumSize(window_.get(), smallest_side, smallest_side);
  sdl().GL_SetSwapInterval(1);
  // An input method, such as one for Hangul, would swallow the letter keys.
  sdl().StopTextInput();
  renderer_ = std::make_unique<Renderer>(sdl().GL_GetProcAddress);
}

GameWindow::~GameWindow() {
  // Closing the window unloads the GL driver, after which all that its globals held looks leaked.
  if (__lsan_do_leak_check != nullptr) {
    __lsan_do_leak_check();
  }
}

void GameWindow::open(const std::string& title, Window size) {
  sdl().GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  sdl().GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  sdl().GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  sdl().GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    sdl().GL_SetAttribute(channel, 8);
  }
  window_.reset(sdl().CreateWindow(
      title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (window_) {
    context_.reset(sdl().GL_CreateContext(window_.get()));
  }
  if (!context_) {
    throw MachineLacks(std::string("cannot open a window with OpenGL 3.3: ") + sdl().GetError());
  }
}

bool GameWindow::is_fullscreen_key(const SDL_Event& event) const {
  return event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F11 &&
         !game_uses_f11_;
}

GameWindow::News GameWindow::poll() {
  News news;
  for (SDL_Event event; sdl().PollEvent(&event) != 0;) {
    news.any = true;
    if (event.type == SDL_QUIT) {
      news.closed = true;
    } else if (event.type == SDL_CONTROLLERDEVICEADDED) {
      sdl().GameControllerOpen(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
      sdl().GameControllerClose(sdl().GameControllerFromInstanceID(event.cdevice.which));
    } else if (event.type == SDL_WINDOWEVENT &&
               event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
      news.events.push_back(Event::resize(size()));
    }
    if (!is_fullscreen_key(event)) {
      input_.translate(event, size(), news.events);
    } else if (event.key.repeat == 0) {
      const bool full = (sdl().GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
      sdl().SetWindowFullscreen(window_.get(), full ? 0 : Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP});
    }
  }
  return news;
}

void GameWindow::show(const DrawList& list) {
  Window drawable;
  sdl().GL_GetDrawableSize(window_.get(), &drawable.width, &drawable.height);
  const Vec2 drawn = list.view().window.size();
  renderer_->draw(list, std::min(drawable.width / drawn.x, drawable.height / drawn.y));
  renderer_->present(drawable);
  sdl().GL_SwapWindow(window_.get());
}

Window GameWindow::size() const {
  Window size;
  sdl().GetWindowSize(window_.get(), &size.width, &size.height);
  return size;
}

void GameWindow::resize(Window size) {
  sdl().SetWindowSize(window_.get(), size.width, size.height);
}

bool GameWindow::hidden() const {
  return (sdl().GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

double GameWindow::refresh_hz() const {
  constexpr double usual_hz = 60;
  SDL_DisplayMode mode{};
  sdl().GetCurrentDisplayMode(sdl().GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : usual_hz;
}

}  // namespace playproof
