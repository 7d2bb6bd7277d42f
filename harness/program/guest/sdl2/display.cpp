// The virtual display, as a program that asks is told of it.
#include "program/guest/kernel.hpp"
#include "program/guest/sdl2/table.hpp"

namespace playproof::guest {
namespace {

/// Each of these functions ends in the mode that it fills in.
template <class Function, std::size_t Slot>
void hook_mode(SdlFunction<Function, Slot> real) {
  real.hook([](auto... all) {
    const auto answer = decltype(real)()(all...);
    if (SDL_DisplayMode* mode = std::get<sizeof...(all) - 1>(std::tuple(all...))) {
      mode->refresh_rate = the<Launch>().display_rate;
    }
    return answer;
  });
}

}  // namespace

void hook_display() {
  hook_mode(PLAYPROOF_SDL(GetDisplayMode));
  hook_mode(PLAYPROOF_SDL(GetDesktopDisplayMode));
  hook_mode(PLAYPROOF_SDL(GetCurrentDisplayMode));
  hook_mode(PLAYPROOF_SDL(GetWindowDisplayMode));
}

}  // namespace playproof::guest
