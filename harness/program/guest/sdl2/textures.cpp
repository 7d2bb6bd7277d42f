#include "program/guest/sdl2/textures.hpp"

#include <map>
#include <span>

#include "program/guest/link.hpp"
#include "program/guest/metering.hpp"
#include "program/guest/sdl2/surfaces.hpp"
#include "program/guest/sdl2/veil.hpp"

namespace playproof::guest {
namespace {

struct Textures {
  std::map<const SDL_Texture*, Sheet> sheets;
  std::map<const SDL_Texture*, PixelView> locked;
};

PixelView view_of(SDL_Texture* texture, const SDL_Rect* part, const void* pixels, int pitch) {
  Uint32 format = 0;
  Box whole;
  if (PLAYPROOF_SDL(QueryTexture)(texture, &format, nullptr, &whole.width, &whole.height) < 0) {
    return {};
  }
  const Box box = box_of(part, whole);
  return {pixels, std::min(box.width, whole.width - box.x),
          std::min(box.height, whole.height - box.y), pitch,
          static_cast<int>(SDL_BYTESPERPIXEL(format))};
}

bool is_empty(const PixelView& view) {
  return view.bytes == nullptr || view.width <= 0 || view.height <= 0;
}

/// It does not depend on pixels that may not have been filled.
bool is_solid(SDL_Surface& surface, const Sheet& sheet) {
  const Uint32 alpha = surface.format->Amask;
  if (PLAYPROOF_SDL(HasColorKey)(&surface) == SDL_TRUE || surface.format->palette != nullptr) {
    return false;
  }
  bool is_so = alpha == 0 || (surface.format->BytesPerPixel == 4 && surface.pixels != nullptr &&
                              !sheet.is_screen());
  for (long y = 0; alpha != 0 && is_so && y < surface.h; ++y) {
    const std::span row(static_cast<const Uint32*>(surface.pixels) + y * surface.pitch / 4,
                        surface.w);
    is_so = std::ranges::all_of(row, [&](Uint32 pixel) { return (pixel & alpha) == alpha; });
  }
  return is_so;
}

SDL_Texture* create_from(SDL_Renderer* renderer, SDL_Surface* surface) {
  if (surface == nullptr) {
    return PLAYPROOF_SDL(CreateTextureFromSurface)(renderer, surface);
  }
  const Making making(Resource::texture);
  const Sheet shown = sheet_to_show(*surface);
  const BehindVeil reading(surface);
  SDL_Texture* texture = PLAYPROOF_SDL(CreateTextureFromSurface)(renderer, surface);
  if (texture != nullptr) {
    (the<Textures>().sheets[texture] = shown).is_solid = is_solid(*surface, shown);
  }
  return texture;
}

int update(SDL_Texture* texture, const SDL_Rect* part, const void* pixels, int pitch) {
  const PixelView view = view_of(texture, part, pixels, pitch);
  if (is_empty(view)) {
    return PLAYPROOF_SDL(UpdateTexture)(texture, part, pixels, pitch);
  }
  Sheet& sheet = sheet_of(texture);
  const bool is_whole = view.width == sheet.width && view.height == sheet.height;
  SDL_Surface* surface =
      veiled_at(pixels) != nullptr ? veiled_at(pixels) : lettered_surface_at(pixels);
  if (is_whole && surface != nullptr && surface->pixels == pixels && surface->w == sheet.width &&
      surface->h == sheet.height) {
    const Sheet& source = sheet_to_show(*surface);
    const std::uint64_t origin = sheet.last_frame < 0 ? source.origin : sheet.origin;
    const bool fills = add_stroke(
        sheet,
        {.box = sheet.whole(), .is_opaque = true, .source = &source, .source_box = source.whole()});
    sheet.origin = origin;
    const BehindVeil reading(surface);
    return fills ? PLAYPROOF_SDL(UpdateTexture)(texture, part, surface->pixels, pitch) : 0;
  }
  set_pixels(sheet, view);
  if (is_whole && sheet.is_screen() && !paints()) {
    sheet.is_unfilled = true;
    return 0;
  }
  return PLAYPROOF_SDL(UpdateTexture)(texture, part, pixels, pitch);
}

int lock(SDL_Texture* texture, const SDL_Rect* part, void** pixels, int* pitch) {
  const int status = PLAYPROOF_SDL(LockTexture)(texture, part, pixels, pitch);
  if (status == 0) {
    // The program can read them.
    if (const Sheet& sheet = sheet_of(texture); sheet.is_unfilled) {
      need_pixels_from(sheet.rests_on);
    }
    the<Textures>().locked[texture] = view_of(texture, part, *pixels, *pitch);
  }
  return status;
}

int lock_to_surface(SDL_Texture* texture, const SDL_Rect* part, SDL_Surface** surface) {
  const int status = PLAYPROOF_SDL(LockTextureToSurface)(texture, part, surface);
  if (status == 0) {
    the<Textures>().locked[texture] = view_of(texture, part, (*surface)->pixels, (*surface)->pitch);
  }
  return status;
}

}  // namespace

Sheet& sheet_of(SDL_Texture* texture) {
  const auto [found, is_new] = the<Textures>().sheets.try_emplace(texture);
  Sheet& sheet = found->second;
  if (is_new && texture != nullptr) {
    PLAYPROOF_SDL(QueryTexture)(texture, nullptr, nullptr, &sheet.width, &sheet.height);
    sheet.origin = mixed(sheet.width, sheet.height);
  }
  sheet.rests_on = is_new ? current_tick() : sheet.rests_on;
  return sheet;
}

void forget_textures() {
  the<Textures>() = {};
}

void hook_textures() {
  PLAYPROOF_SDL(CreateTexture).hook([](auto... all) {
    const Making making(Resource::texture);
    return PLAYPROOF_SDL(CreateTexture)(all...);
  });
  PLAYPROOF_SDL(CreateTextureFromSurface).hook(create_from);
  PLAYPROOF_SDL(UpdateTexture).hook(update);
  PLAYPROOF_SDL(LockTexture).hook(lock);
  PLAYPROOF_SDL(LockTextureToSurface).hook(lock_to_surface);
  PLAYPROOF_SDL(UnlockTexture).hook([](SDL_Texture* texture) {
    if (const auto locked = the<Textures>().locked.extract(texture);
        locked && !is_empty(locked.mapped())) {
      set_pixels(sheet_of(texture), locked.mapped());
    }
    PLAYPROOF_SDL(UnlockTexture)(texture);
  });
  PLAYPROOF_SDL(DestroyTexture).hook([](SDL_Texture* texture) {
    if (texture != nullptr) {
      the<Textures>().sheets.erase(texture);
    }
    PLAYPROOF_SDL(DestroyTexture)(texture);
  });
}

}  // namespace playproof::guest
