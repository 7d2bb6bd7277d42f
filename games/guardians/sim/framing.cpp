#include "sim/framing.hpp"

#include "playproof/math.hpp"

#include "sim/touch_pad.hpp"

namespace guardians {
namespace {

using pp::Rect;
using pp::Vec2;

/// So much of the rock round a night is left out, in tiles.
constexpr double trimmed = 0.4;
constexpr double wanted_tile_pixels = 30;
constexpr double fewest_rows = 8;
constexpr double most_rows = 14;
constexpr double fewest_columns = 12;

void lay_out(const Stage& stage, pp::Window window, bool by_touch, Framing& framing) {
  const double unit = hud_unit(window);
  const Vec2 size = window.size();
  const bool upright = is_upright(window);
  double top =
      by_touch ? std::max(upright ? 50.0 : 28.0, (upright ? 2.4 : 1.4) * unit) : 1.7 * unit;
  const double foot = by_touch ? pad_height(window) + (upright ? 2.3 * unit : 0)
                               : (window.width > 26 * unit ? 2.3 : 4.6) * unit;
  if (window.height > 1.3 * window.width) {
    const double tile = std::min((size.x - 12) / stage.width, 0.19 * size.y / stage.height);
    framing.overview = {(size.x - tile * stage.width) / 2, top, tile * stage.width,
                        tile * stage.height};
    top = framing.overview.bottom() + 6;
  }
  framing.view = {0, top, size.x, std::max(1.0, size.y - top - foot)};
}

/// As near to `wanted` as keeps the view within the night; the night's middle if all of it fits.
double centre_along(double wanted, int tiles, double seen) {
  const double least = trimmed + seen / 2;
  return 2 * least >= tiles ? tiles / 2.0 : std::clamp(wanted, least, tiles - least);
}

}  // namespace

Framing frame_night(const Stage& stage, const State& state, pp::Window window, bool by_touch) {
  Framing framing;
  lay_out(stage, window, by_touch, framing);
  const Rect& view = framing.view;
  const double largest = std::min(view.height / fewest_rows, view.width / fewest_columns);
  const double smallest = std::min(largest, std::max(wanted_tile_pixels, view.height / most_rows));
  const double whole = std::min({largest, view.width / std::max(1.0, stage.width - 2 * trimmed),
                                 view.height / std::max(1.0, stage.height - 2 * trimmed)});
  const double close = std::max(whole, smallest);
  const double opening =
      1 - pp::progress(state.ticks, opening_look_ticks, opening_look_ticks + zoom_ticks);
  const double drawn_back =
      pp::smoothstep(std::max(opening, pp::progress(state.look_ticks, 0, zoom_ticks)));
  framing.pixels_per_tile = 1 / pp::lerp(1 / close, 1 / whole, drawn_back);
  framing.centre = {
      centre_along(state.camera.x, stage.width, view.width / framing.pixels_per_tile),
      centre_along(state.camera.y - 1.5, stage.height, view.height / framing.pixels_per_tile)};
  return framing;
}

}  // namespace guardians
