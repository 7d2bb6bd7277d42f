// A large surface is filled only when somebody looks. The program is given an address for its
// pixels at which there is no memory, so that the guest hears of the first look. From then on they
// are the program's own, and are filled unless the harness dares.
#pragma once

#include "program/guest/sdl2/table.hpp"

namespace playproof::guest {

/// For one that the program has not seen yet. Gives it back.
SDL_Surface* veil(SDL_Surface* surface);
bool is_veiled(const SDL_Surface* surface);
/// The veiled surface whose pixels seem to lie there, or null.
SDL_Surface* veiled_at(const void* address);
/// Before the surface is freed.
void drop_veil(SDL_Surface* surface);
/// Makes the address good, if it is a veil's.
bool lift_veil_at(const void* address, bool to_write = false);

/// While it lasts, SDL can work on the surface. That may be null, or have no veil.
class BehindVeil {
 public:
  explicit BehindVeil(SDL_Surface* surface);
  BehindVeil(const BehindVeil&) = delete;
  BehindVeil& operator=(const BehindVeil&) = delete;
  ~BehindVeil();

 private:
  SDL_Surface* surface_ = nullptr;
  void* shown_ = nullptr;
};

}  // namespace playproof::guest
