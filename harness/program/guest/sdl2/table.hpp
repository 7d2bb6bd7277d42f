// SDL's jump table, which SDL_DYNAMIC_API hands over however SDL is linked.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <SDL.h>

#include "program/guest/sdl2/slots.hpp"

/// SDL's own function of this name: `PLAYPROOF_SDL(PushEvent)(&event)`.
#define PLAYPROOF_SDL(name) \
  ::playproof::guest::SdlFunction<decltype(SDL_##name), ::playproof::guest::slot_of(#name)>()

namespace playproof::guest {

inline constexpr std::size_t most_slots = 1024;
/// The program's table, and a copy of it as SDL filled it.
inline void** jump_table = nullptr;
inline std::size_t jump_table_slots = 0;
inline std::array<void*, most_slots> sdl_functions{};

consteval std::size_t slot_of(std::string_view name) {
  return std::ranges::find(sdl_slots, name, &SdlSlot::name)->index;
}

template <class Function, std::size_t Slot>
struct SdlFunction;

template <class Result, class... Parameters, std::size_t Slot>
struct SdlFunction<Result(Parameters...), Slot> {
  using Pointer = Result (*)(Parameters...);

  Result operator()(Parameters... arguments) const {
    return reinterpret_cast<Pointer>(sdl_functions[Slot])(arguments...);
  }
  bool exists() const { return sdl_functions[Slot] != nullptr; }
  /// The program's calls go here instead. SDL's own do not.
  void hook(Pointer replacement) const {
    if (Slot < jump_table_slots) {
      jump_table[Slot] = reinterpret_cast<void*>(replacement);
    }
  }
};

SDL_Window* create_window(const char* title, int x, int y, int width, int height, Uint32 flags);

void hook_audio();
void hook_display();
void hook_input();
void hook_textures();
void hook_surfaces();
void hook_renderer();
void hook_opengl();

}  // namespace playproof::guest
