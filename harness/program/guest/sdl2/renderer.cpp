// SDL_Renderer, always the software one. A program's drawing code runs whole; only the filling of
// pixels is skipped.
#include <cmath>

#include "program/guest/link.hpp"
#include "program/guest/sdl2/input.hpp"
#include "program/guest/sdl2/surfaces.hpp"
#include "program/guest/sdl2/textures.hpp"

namespace playproof::guest {
namespace {

bool renderer_waits = false;

SDL_FRect real_rect(const SDL_Rect& rect) {
  return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.w),
          static_cast<float>(rect.h)};
}
SDL_FRect real_rect(const SDL_FRect& rect) {
  return rect;
}
SDL_FRect real_rect(const SDL_Point& point) {
  return real_rect(SDL_Rect{point.x, point.y, 1, 1});
}
SDL_FRect real_rect(const SDL_FPoint& point) {
  return {point.x, point.y, 1, 1};
}
template <class Shape>
std::optional<SDL_FRect> place_of(const Shape* shape) {
  return shape == nullptr ? std::nullopt : std::optional(real_rect(*shape));
}

/// Gives whether to fill it. `place` is in the program's units, and nothing for all of the view.
bool draw(SDL_Renderer* renderer, std::optional<SDL_FRect> place, Stroke stroke,
          bool clears = false) {
  SDL_Texture* target = PLAYPROOF_SDL(GetRenderTarget)(renderer);
  Sheet& sheet = sheet_of(target);
  if (target == nullptr) {
    PLAYPROOF_SDL(GetRendererOutputSize)(renderer, &sheet.width, &sheet.height);
  }
  SDL_Rect view{};
  SDL_FPoint scale{1, 1};
  PLAYPROOF_SDL(RenderGetViewport)(renderer, &view);
  PLAYPROOF_SDL(RenderGetScale)(renderer, &scale.x, &scale.y);
  const SDL_FRect at = place.value_or(real_rect(SDL_Rect{0, 0, view.w, view.h}));
  const auto pixels = [](float units, float by) {
    constexpr float farthest = 1e6;
    return std::isfinite(units) ? static_cast<int>(std::clamp(units * by, -farthest, farthest)) : 0;
  };
  stroke.box = clears ? sheet.whole()
                      : Box{pixels(at.x + static_cast<float>(view.x), scale.x),
                            pixels(at.y + static_cast<float>(view.y), scale.y),
                            pixels(at.w, scale.x), pixels(at.h, scale.y)};
  stroke.digest = mixed(stroke.digest, digest_of_all(at));
  stroke.is_opaque = stroke.is_opaque || clears;
  stroke.is_clipped =
      !clears &&
      (stroke.is_clipped || PLAYPROOF_SDL(RenderIsClipEnabled)(renderer) == SDL_TRUE ||
       view.x != 0 || view.y != 0 || pixels(static_cast<float>(view.w), scale.x) < sheet.width ||
       pixels(static_cast<float>(view.h), scale.y) < sheet.height);
  stroke.is_on_layer = target != nullptr;
  return add_stroke(sheet, stroke);
}

/// `solid` shapes leave nothing of what was there.
template <class Shape>
bool draw_shapes(SDL_Renderer* renderer, const Shape* shapes, int count, int figure, bool solid) {
  SDL_Color colour{};
  SDL_BlendMode blend{};
  PLAYPROOF_SDL(GetRenderDrawColor)(renderer, &colour.r, &colour.g, &colour.b, &colour.a);
  PLAYPROOF_SDL(GetRenderDrawBlendMode)(renderer, &blend);
  const bool hides =
      blend == SDL_BLENDMODE_NONE || (blend == SDL_BLENDMODE_BLEND && colour.a == 255);
  bool fills = true;
  for (int i = 0; i < count; ++i) {
    std::optional<SDL_FRect> place = place_of(shapes == nullptr ? nullptr : shapes + i);
    const std::uint64_t extent = place ? digest_of_all(*place) : 0;
    if (!solid) {
      // An outline covers none of what lies within.
      place = SDL_FRect{place.value_or(SDL_FRect()).x, place.value_or(SDL_FRect()).y, 1, 1};
    }
    fills = draw(renderer, place,
                 {.kind = digest_of_all(figure, colour.r, colour.g, colour.b),
                  .digest = digest_of_all(colour.a, blend, extent),
                  .is_opaque = solid && hides,
                  .is_solid = colour.a == 255},
                 figure == slot_of("RenderClear"));
  }
  return fills;
}

bool draw_texture(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* part,
                  std::optional<SDL_FRect> place, std::uint64_t pose) {
  SDL_Color tint{};
  SDL_BlendMode blend{};
  if (PLAYPROOF_SDL(GetTextureBlendMode)(texture, &blend) < 0) {
    return true;
  }
  PLAYPROOF_SDL(GetTextureColorMod)(texture, &tint.r, &tint.g, &tint.b);
  PLAYPROOF_SDL(GetTextureAlphaMod)(texture, &tint.a);
  const Sheet& source = sheet_of(texture);
  const Box from = box_of(part, source.whole());
  const bool is_solid = source.is_solid && tint.a == 255;
  return draw(
      renderer, place,
      {.kind = source.lettering.empty() ? digest_of_all(source.origin, from) : 0,
       .digest = digest_of_all(tint, blend, pose, from),
       .is_opaque = blend == SDL_BLENDMODE_NONE || (blend == SDL_BLENDMODE_BLEND && is_solid),
       .is_solid = is_solid,
       .is_clipped = pose != 0,
       .source = &source,
       .source_box = from});
}

/// For the functions that take one shape, which is null for the whole view; and many.
template <class Shape, std::size_t Slot>
void hook_shapes(SdlFunction<int(SDL_Renderer*, const Shape*), Slot> real, auto solid) {
  real.hook([](SDL_Renderer* renderer, const Shape* shape) {
    return draw_shapes(renderer, shape, 1, Slot, decltype(solid)())
               ? decltype(real)()(renderer, shape)
               : 0;
  });
}
template <class Shape, std::size_t Slot>
void hook_shapes(SdlFunction<int(SDL_Renderer*, const Shape*, int), Slot> real, auto solid) {
  real.hook([](SDL_Renderer* renderer, const Shape* shapes, int count) {
    return draw_shapes(renderer, shapes, count, Slot, decltype(solid)())
               ? decltype(real)()(renderer, shapes, count)
               : 0;
  });
}
/// For a point or a line.
template <class... Numbers, std::size_t Slot>
void hook_figure(SdlFunction<int(SDL_Renderer*, Numbers...), Slot> real) {
  real.hook([](SDL_Renderer* renderer, Numbers... numbers) {
    const SDL_FRect ends{static_cast<float>(numbers)...};
    return draw_shapes(renderer, &ends, 1, Slot, false) ? decltype(real)()(renderer, numbers...)
                                                        : 0;
  });
}

template <class Rect, std::size_t Slot>
void hook_copy(
    SdlFunction<int(SDL_Renderer*, SDL_Texture*, const SDL_Rect*, const Rect*), Slot> real) {
  real.hook(
      [](SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* part, const Rect* place) {
        return draw_texture(renderer, texture, part, place_of(place), 0)
                   ? decltype(real)()(renderer, texture, part, place)
                   : 0;
      });
}
template <class Rect, class Point, std::size_t Slot>
void hook_copy(SdlFunction<int(SDL_Renderer*, SDL_Texture*, const SDL_Rect*, const Rect*, double,
                               const Point*, SDL_RendererFlip),
                           Slot>
                   real) {
  real.hook([](SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* part,
               const Rect* place, double angle, const Point* centre, SDL_RendererFlip flip) {
    const bool is_plain = angle == 0 && flip == SDL_FLIP_NONE;
    const std::uint64_t pose =
        is_plain ? 0 : digest_of(centre, sizeof *centre, digest_of_all(angle, flip));
    return draw_texture(renderer, texture, part, place_of(place), pose)
               ? decltype(real)()(renderer, texture, part, place, angle, centre, flip)
               : 0;
  });
}

bool draw_triangles(SDL_Renderer* renderer, SDL_Texture* texture, const float* places, int stride,
                    int count) {
  if (places == nullptr || count <= 0) {
    return true;
  }
  const SDL_FRect first{places[0], places[1], 1, 1};
  const std::uint64_t pose = PixelView{places, 2, count, stride}.digest() | 1U;
  return texture != nullptr ? draw_texture(renderer, texture, nullptr, first, pose)
                            : draw(renderer, first, {.kind = 1, .digest = pose});
}

void hook_drawing() {
  const std::true_type solid;
  const std::false_type hollow;
  PLAYPROOF_SDL(RenderClear).hook([](SDL_Renderer* renderer) {
    return draw_shapes<SDL_Rect>(renderer, nullptr, 1, slot_of("RenderClear"), true)
               ? PLAYPROOF_SDL(RenderClear)(renderer)
               : 0;
  });
  hook_shapes(PLAYPROOF_SDL(RenderFillRect), solid);
  hook_shapes(PLAYPROOF_SDL(RenderFillRects), solid);
  hook_shapes(PLAYPROOF_SDL(RenderFillRectF), solid);
  hook_shapes(PLAYPROOF_SDL(RenderFillRectsF), solid);
  hook_shapes(PLAYPROOF_SDL(RenderDrawRect), hollow);
  hook_shapes(PLAYPROOF_SDL(RenderDrawRects), hollow);
  hook_shapes(PLAYPROOF_SDL(RenderDrawRectF), hollow);
  hook_shapes(PLAYPROOF_SDL(RenderDrawRectsF), hollow);
  hook_shapes(PLAYPROOF_SDL(RenderDrawLines), hollow);
  hook_shapes(PLAYPROOF_SDL(RenderDrawLinesF), hollow);
  hook_shapes(PLAYPROOF_SDL(RenderDrawPoints), hollow);
  hook_shapes(PLAYPROOF_SDL(RenderDrawPointsF), hollow);
  hook_figure(PLAYPROOF_SDL(RenderDrawLine));
  hook_figure(PLAYPROOF_SDL(RenderDrawLineF));
  hook_figure(PLAYPROOF_SDL(RenderDrawPoint));
  hook_figure(PLAYPROOF_SDL(RenderDrawPointF));
  hook_copy(PLAYPROOF_SDL(RenderCopy));
  hook_copy(PLAYPROOF_SDL(RenderCopyF));
  hook_copy(PLAYPROOF_SDL(RenderCopyEx));
  hook_copy(PLAYPROOF_SDL(RenderCopyExF));
  PLAYPROOF_SDL(RenderGeometry)
      .hook([](SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Vertex* corners, int count,
               auto... rest) {
        return draw_triangles(renderer, texture, corners ? &corners->position.x : nullptr,
                              sizeof *corners, count)
                   ? PLAYPROOF_SDL(RenderGeometry)(renderer, texture, corners, count, rest...)
                   : 0;
      });
  PLAYPROOF_SDL(RenderGeometryRaw)
      .hook([](SDL_Renderer* renderer, SDL_Texture* texture, const float* places, int stride,
               const SDL_Color* colours, int colour_stride, const float* uv, int uv_stride,
               int count, auto... rest) {
        return draw_triangles(renderer, texture, places, stride, count)
                   ? PLAYPROOF_SDL(RenderGeometryRaw)(renderer, texture, places, stride, colours,
                                                      colour_stride, uv, uv_stride, count, rest...)
                   : 0;
      });
}

void present(SDL_Renderer* renderer) {
  const Sheet& sheet = sheet_of(nullptr);
  show_sheet(sheet);
  PLAYPROOF_SDL(RenderFlush)(renderer);
  SDL_Window* window = focused_window();
  SDL_Surface* surface = window != nullptr ? PLAYPROOF_SDL(GetWindowSurface)(window) : nullptr;
  if (paints() && !sheet.is_unfilled && surface != nullptr) {
    fill_screen_from(*surface);
  }
  present_frame(sheet.lettering, __builtin_return_address(0), renderer_waits);
}

SDL_Renderer* create_renderer(SDL_Window* window, int /*driver*/, Uint32 flags) {
  renderer_waits = (flags & SDL_RENDERER_PRESENTVSYNC) != 0;
  sheet_of(nullptr) = {.rests_on = current_tick()};
  return PLAYPROOF_SDL(CreateRenderer)(window, -1, SDL_RENDERER_SOFTWARE);
}

}  // namespace

void hook_renderer() {
  PLAYPROOF_SDL(CreateRenderer).hook(create_renderer);
  PLAYPROOF_SDL(CreateWindowAndRenderer)
      .hook([](int width, int height, Uint32 flags, SDL_Window** window, SDL_Renderer** renderer) {
        *window = create_window("", 0, 0, width, height, flags);
        *renderer = *window != nullptr ? create_renderer(*window, -1, 0) : nullptr;
        return *renderer != nullptr ? 0 : -1;
      });
  PLAYPROOF_SDL(GetRendererInfo).hook([](SDL_Renderer* renderer, SDL_RendererInfo* info) {
    const int status = PLAYPROOF_SDL(GetRendererInfo)(renderer, info);
    // The software renderer gives 0 for no limit, which programs take at its word.
    if (status == 0) {
      info->flags |= renderer_waits ? Uint32{SDL_RENDERER_PRESENTVSYNC} : 0;
      info->max_texture_width = info->max_texture_height = 16'384;
    }
    return status;
  });
  PLAYPROOF_SDL(RenderSetVSync).hook([](SDL_Renderer*, int waits) {
    renderer_waits = waits != 0;
    return 0;
  });
  PLAYPROOF_SDL(RenderPresent).hook(present);
  PLAYPROOF_SDL(DestroyRenderer).hook([](SDL_Renderer* renderer) {
    forget_textures();
    PLAYPROOF_SDL(DestroyRenderer)(renderer);
  });
  PLAYPROOF_SDL(RenderReadPixels).hook([](SDL_Renderer* renderer, auto... rest) {
    if (const Sheet& sheet = sheet_of(PLAYPROOF_SDL(GetRenderTarget)(renderer));
        sheet.is_unfilled) {
      need_pixels_from(sheet.rests_on);
    }
    return PLAYPROOF_SDL(RenderReadPixels)(renderer, rest...);
  });
  hook_drawing();
}

}  // namespace playproof::guest
