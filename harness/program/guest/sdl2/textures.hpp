// What goes into textures.
#pragma once

#include "program/guest/sdl2/sheet.hpp"
#include "program/guest/sdl2/table.hpp"

namespace playproof::guest {

/// The screen's is that of null.
Sheet& sheet_of(SDL_Texture* texture);
/// When their renderer is gone.
void forget_textures();

}  // namespace playproof::guest
