#include "view/paper.hpp"

#include "playproof/rng.hpp"

namespace knot {
namespace {

constexpr pp::Color edge_color = pp::rgb(0xE0D3BB);
constexpr int fibre_count = 320;
constexpr std::uint32_t fibre_seed = 0x68616E6A;
constexpr double fibre_width = 0.0015;

void draw_fibre(pp::DrawList& list, pp::Color color, pp::Rng& rng) {
  const pp::Window window = list.view().window;
  const double x = rng.between(0, window.width);
  const double y = rng.between(0, window.height);
  const Vec2 heading = pp::direction(rng.between(0, pp::tau));
  const Vec2 half = heading * (rng.between(0.01, 0.04) * window.short_side() / 2);
  const Vec2 bow = perpendicular(half) * rng.between(-0.6, 0.6);
  const double opacity = rng.between(0.25, 0.45);
  const Vec2 middle{x, y};
  list.stroke(pp::Path().move_to(middle - half).quad_to(middle + bow, middle + half),
              faded(color, opacity), {.width = fibre_width * window.short_side()});
}

}  // namespace

void draw_paper(pp::DrawList& list, const Tuning& tuning) {
  const pp::Window window = list.view().window;
  const auto item = list.label("paper", {.may_hide = true});
  list.clear(tuning.paper_color);
  // The gradient ends at the corners.
  const Vec2 radii = window.centre() * std::numbers::sqrt2;
  list.fill_rect(
      pp::Rect::between({}, window.size()),
      pp::Paint::elliptical(window.centre(), radii, {{0.45, tuning.paper_color}, {1, edge_color}}));
  pp::Rng rng{fibre_seed};
  for (int fibre = 0; fibre < fibre_count; ++fibre) {
    draw_fibre(list, tuning.fiber_color, rng);
  }
}

}  // namespace knot
