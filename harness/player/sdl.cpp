#include "player/sdl.hpp"

#include <dlfcn.h>

#include "playproof/error.hpp"

namespace playproof {
namespace {

template <class Function>
void bind_function(void* library, const char* name, Function& function) {
  function = reinterpret_cast<Function>(dlsym(library, name));
  if (function == nullptr) {
    throw MachineLacks(std::string("this SDL2 is too old: it has no ") + name);
  }
}

Sdl load_sdl() {
  void* const library = dlopen("libSDL2-2.0.so.0", RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    throw MachineLacks(std::string("a window needs SDL2 (the package libsdl2-2.0-0): ") +
                       dlerror());
  }
  Sdl functions;
#define PLAYPROOF_SDL_BIND(name) bind_function(library, "SDL_" #name, functions.name);
  PLAYPROOF_SDL_FUNCTIONS(PLAYPROOF_SDL_BIND)
#undef PLAYPROOF_SDL_BIND

  functions.SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // A finger must not also be a mouse, nor a mouse a finger.
  functions.SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  functions.SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
  functions.SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  functions.SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  return functions;
}

}  // namespace

const Sdl& sdl() {
  static const Sdl functions = load_sdl();
  return functions;
}

SdlSubsystem::~SdlSubsystem() {
  if (running_) {
    sdl().QuitSubSystem(part_);
  }
}

}  // namespace playproof
