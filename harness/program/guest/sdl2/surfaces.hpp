// Surfaces, which SDL fills in the program's own memory.
#pragma once

#include "program/guest/sdl2/sheet.hpp"
#include "program/guest/sdl2/table.hpp"

namespace playproof::guest {

/// Forgets what lay at its address before.
Sheet& begin_sheet(const SDL_Surface& surface);
Sheet& sheet_of(const SDL_Surface& surface);
/// Its sheet, for one that is about to be shown. Its pixels are read if they are the program's own.
const Sheet& sheet_to_show(SDL_Surface& surface);
/// The surface with strings on it whose pixels lie there, or null.
SDL_Surface* lettered_surface_at(const void* pixels);

/// `whole` for null.
inline Box box_of(const SDL_Rect* rect, const Box& whole) {
  return rect == nullptr ? whole : Box{rect->x, rect->y, rect->w, rect->h};
}

/// Makes the screen's pixels the right size to be filled, and gives them.
void* pixels_to_fill(int width, int height);
void fill_screen_from(SDL_Surface& surface);

}  // namespace playproof::guest
