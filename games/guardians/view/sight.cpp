#include "view/sight.hpp"

namespace guardians {
namespace {

constexpr double fewest_columns = 15;
constexpr double fewest_rows = 12;
constexpr double most_rows = 16;
/// Room for the HUD, in tiles.
constexpr double rows_above = 1.2;
constexpr double rows_below = 1.1;

}  // namespace

Framing frame_night(const Stage& stage, const State& state, pp::Window window) {
  const Vec2 size = window.size();
  const double bottom = stage.height + rows_below;
  const double whole = std::min(size.x / stage.width, size.y / (bottom + rows_above));
  const double narrow = size.x / fewest_columns;
  const double scale = std::clamp(whole, std::min(narrow, size.y / most_rows),
                                  std::min(narrow, size.y / fewest_rows));
  const Vec2 half = size / scale / 2;
  const double spare_rows = 2 * half.y - bottom - rows_above;
  const double x = 2 * half.x >= stage.width
                       ? stage.width / 2.0
                       : std::clamp(state.camera.x, half.x, stage.width - half.x);
  const double y = spare_rows >= 0 ? bottom + 0.25 * spare_rows - half.y
                                   : std::min(std::max(state.camera.y - 1, half.y - rows_above),
                                              bottom - half.y);
  return {{x, y}, scale};
}

}  // namespace guardians
