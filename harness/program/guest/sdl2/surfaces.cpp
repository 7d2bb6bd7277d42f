#include "program/guest/sdl2/surfaces.hpp"

#include <map>

#include "program/guest/link.hpp"
#include "program/guest/sdl2/veil.hpp"

namespace playproof::guest {
namespace {

/// With so many strokes in a frame, SDL does most of the drawing, and the program adds a few stars.
constexpr int strokes_of_a_busy_frame = 32;
constexpr int frames_after_a_busy_one = 90;

using SurfaceSheets = std::map<const SDL_Surface*, Sheet>;

PixelView pixels_of(const SDL_Surface& surface) {
  // A surface that is run-length encoded may have none to read.
  const bool is_plain = surface.format->BitsPerPixel >= 8;
  return {is_plain ? surface.pixels : nullptr, surface.w, surface.h, surface.pitch,
          surface.format->BytesPerPixel};
}

/// A sprite is known by the pixels that it had when it was first used.
const Sheet& source_sheet(SDL_Surface& surface) {
  Sheet& sheet = sheet_of(surface);
  if (sheet.last_frame < 0) {
    const BehindVeil behind(&surface);
    set_pixels(sheet, pixels_of(surface));
    // A counter is one thing, whatever it reads.
    sheet.origin = sheet.lettering.empty() ? sheet.origin : 0;
  }
  return sheet;
}

/// Gives whether to fill it. What the program may look at has no choice.
bool draw_on(SDL_Surface& surface, Stroke stroke) {
  Sheet& sheet = sheet_of(surface);
  stroke.is_solid = stroke.is_opaque;
  const bool is_a_dare = dares() && sheet.frames_by_strokes > 0;
  stroke.must_fill = !is_a_dare && !is_veiled(&surface);
  if (stroke.must_fill && stroke.source != nullptr && stroke.source->is_unfilled) {
    need_pixels_from(stroke.source->rests_on);
  }
  const bool fills = add_stroke(sheet, stroke);
  if (is_a_dare && !fills && sheet.strokes == 1) {
    tell(protocol::Reply::Kind::dared, "");
  }
  return fills;
}

bool draw_surface(SDL_Surface& from, const Box& part, SDL_Surface& to, const Box& place) {
  // A screen that is read once is read again, and each replay for it would be dear.
  if (is_veiled(&from) && sheet_of(from).is_screen() && !is_veiled(&to)) {
    lift_veil_at(from.pixels);
  }
  SDL_BlendMode blend{};
  SDL_Color tint{};
  PLAYPROOF_SDL(GetSurfaceBlendMode)(&from, &blend);
  PLAYPROOF_SDL(GetSurfaceAlphaMod)(&from, &tint.a);
  PLAYPROOF_SDL(GetSurfaceColorMod)(&from, &tint.r, &tint.g, &tint.b);
  // A backdrop may be a frame that the program has painted itself.
  const Sheet& source = sheet_of(to).has_backdrop_at(place) && !is_veiled(&from)
                            ? sheet_to_show(from)
                            : source_sheet(from);
  const bool hides = blend == SDL_BLENDMODE_NONE ||
                     (blend == SDL_BLENDMODE_BLEND && from.format->Amask == 0 && tint.a == 255);
  return draw_on(to, {.box = clipped(place, box_of(&to.clip_rect, {})),
                      .kind = source.origin,
                      .digest = digest_of_all(part, tint),
                      .is_opaque = hides && PLAYPROOF_SDL(HasColorKey)(&from) == SDL_FALSE,
                      .source = &source,
                      .source_box = part});
}

/// A program may use the clipped place that SDL gives back, so it is worked out here either way.
int blit(SDL_Surface* from, const SDL_Rect* part, SDL_Surface* to, SDL_Rect* place) {
  if (from == nullptr || to == nullptr || from->locked != 0 || to->locked != 0) {
    return PLAYPROOF_SDL(UpperBlit)(from, part, to, place);
  }
  const Box wanted = box_of(part, {0, 0, from->w, from->h});
  const Box source = clipped(wanted, {0, 0, from->w, from->h});
  const Box at = box_of(place, {});
  const Box unclipped{at.x + source.x - wanted.x, at.y + source.y - wanted.y, source.width,
                      source.height};
  Box target = clipped(unclipped, box_of(&to->clip_rect, {}));
  target = target.width > 0 && target.height > 0 ? target : Box{target.x, target.y, 0, 0};
  SDL_Rect written{target.x, target.y, target.width, target.height};
  const SDL_Rect read{source.x + target.x - unclipped.x, source.y + target.y - unclipped.y,
                      written.w, written.h};
  if (place != nullptr) {
    *place = written;
  }
  if (written.w == 0 || !draw_surface(*from, box_of(&read, {}), *to, target)) {
    return 0;
  }
  const BehindVeil reading(from);
  const BehindVeil writing(to);
  return PLAYPROOF_SDL(UpperBlit)(from, &read, to, &written);
}

int blit_scaled(SDL_Surface* from, const SDL_Rect* part, SDL_Surface* to, SDL_Rect* place) {
  if (from == nullptr || to == nullptr) {
    return PLAYPROOF_SDL(UpperBlitScaled)(from, part, to, place);
  }
  SDL_Rect wanted = place != nullptr ? *place : SDL_Rect{0, 0, to->w, to->h};
  const Box read = box_of(part, {0, 0, from->w, from->h});
  const bool fills = draw_surface(*from, read, *to, box_of(&wanted, {}));
  if (place != nullptr) {
    const Box target = clipped(box_of(place, {}), box_of(&to->clip_rect, {}));
    *place = {target.x, target.y, target.width, target.height};
  }
  const BehindVeil reading(from);
  const BehindVeil writing(to);
  return fills ? PLAYPROOF_SDL(UpperBlitScaled)(from, part, to, &wanted) : 0;
}

int fill_rect(SDL_Surface* surface, const SDL_Rect* rect, Uint32 colour) {
  if (surface != nullptr) {
    const Box clip = box_of(&surface->clip_rect, {});
    if (!draw_on(*surface, {.box = clipped(box_of(rect, clip), clip),
                            .kind = mixed(colour, 0),
                            .is_opaque = true})) {
      return 0;
    }
  }
  const BehindVeil writing(surface);
  return PLAYPROOF_SDL(FillRect)(surface, rect, colour);
}

template <class... Rest, std::size_t Slot>
void hook_conversion(SdlFunction<SDL_Surface*(SDL_Surface*, Rest...), Slot> real) {
  real.hook([](SDL_Surface* from, Rest... rest) {
    SDL_Surface* to = veil(decltype(real)()(from, rest...));
    if (to != nullptr) {
      begin_sheet(*to).lettering = sheet_of(*from).lettering;
    }
    return to;
  });
}

int present_surface(SDL_Window* window, const void* caller) {
  SDL_Surface* surface = PLAYPROOF_SDL(GetWindowSurface)(window);
  if (surface == nullptr) {
    return -1;
  }
  const Sheet& sheet = sheet_to_show(*surface);
  show_sheet(sheet);
  if (paints() && !sheet.is_unfilled) {
    fill_screen_from(*surface);
  }
  present_frame(sheet.lettering, caller, false);
  return 0;
}

}  // namespace

Sheet& begin_sheet(const SDL_Surface& surface) {
  return the<SurfaceSheets>()[&surface] = {.width = surface.w,
                                           .height = surface.h,
                                           .origin = mixed(surface.w, surface.h),
                                           .rests_on = current_tick()};
}

Sheet& sheet_of(const SDL_Surface& surface) {
  const auto found = the<SurfaceSheets>().find(&surface);
  return found != the<SurfaceSheets>().end() && found->second.width == surface.w &&
                 found->second.height == surface.h
             ? found->second
             : begin_sheet(surface);
}

const Sheet& sheet_to_show(SDL_Surface& surface) {
  Sheet& sheet = sheet_of(surface);
  const bool is_busy =
      sheet.last_frame == the<Screen>().frames && sheet.strokes >= strokes_of_a_busy_frame;
  sheet.frames_by_strokes = sheet.is_written && sheet.is_screen() && is_busy
                                ? frames_after_a_busy_one
                                : std::max(0, sheet.frames_by_strokes - 1);
  if (sheet.last_frame >= 0 && sheet.frames_by_strokes == 0 &&
      !(is_veiled(&surface) && sheet.is_screen())) {
    const BehindVeil behind(&surface);
    if (sheet.is_unfilled) {
      need_pixels_from(sheet.rests_on);
    }
    set_pixels(sheet, pixels_of(surface));
  }
  return source_sheet(surface);
}

SDL_Surface* lettered_surface_at(const void* pixels) {
  for (const auto& [surface, sheet] : the<SurfaceSheets>()) {
    if ((!sheet.lettering.empty() || sheet.is_screen()) && surface->pixels == pixels) {
      return const_cast<SDL_Surface*>(surface);
    }
  }
  return nullptr;
}

void* pixels_to_fill(int width, int height) {
  auto& screen = the<Screen>();
  screen.width = width;
  screen.height = height;
  screen.unfilled_from.reset();
  screen.pixels.resize(std::size_t{4} * width * height);
  return screen.pixels.data();
}

void fill_screen_from(SDL_Surface& surface) {
  const BehindVeil reading(&surface);
  PLAYPROOF_SDL(ConvertPixels)
  (surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
   SDL_PIXELFORMAT_RGBA32, pixels_to_fill(surface.w, surface.h), surface.w * 4);
}

void hook_surfaces() {
  PLAYPROOF_SDL(CreateRGBSurface).hook([](auto... all) {
    return veil(PLAYPROOF_SDL(CreateRGBSurface)(all...));
  });
  PLAYPROOF_SDL(CreateRGBSurfaceWithFormat).hook([](auto... all) {
    return veil(PLAYPROOF_SDL(CreateRGBSurfaceWithFormat)(all...));
  });
  PLAYPROOF_SDL(GetWindowSurface).hook([](SDL_Window* window) {
    return veil(PLAYPROOF_SDL(GetWindowSurface)(window));
  });
  hook_conversion(PLAYPROOF_SDL(ConvertSurface));
  hook_conversion(PLAYPROOF_SDL(ConvertSurfaceFormat));
  PLAYPROOF_SDL(FreeSurface).hook([](SDL_Surface* surface) {
    if (surface != nullptr && surface->refcount <= 1 && (surface->flags & SDL_DONTFREE) == 0) {
      the<SurfaceSheets>().erase(surface);
      drop_veil(surface);
    }
    PLAYPROOF_SDL(FreeSurface)(surface);
  });
  PLAYPROOF_SDL(UpperBlit).hook(blit);
  PLAYPROOF_SDL(UpperBlitScaled).hook(blit_scaled);
  PLAYPROOF_SDL(FillRect).hook(fill_rect);
  PLAYPROOF_SDL(UpdateWindowSurface).hook([](SDL_Window* window) {
    return present_surface(window, __builtin_return_address(0));
  });
  PLAYPROOF_SDL(UpdateWindowSurfaceRects).hook([](SDL_Window* window, const SDL_Rect*, int) {
    return present_surface(window, __builtin_return_address(0));
  });
}

}  // namespace playproof::guest
