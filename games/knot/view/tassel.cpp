#include "view/tassel.hpp"

#include "playproof/rng.hpp"

#include "view/silk.hpp"

namespace knot {
namespace {

constexpr double head_gap_in_board_units = 0.06;
constexpr double full_length = 0.11;
constexpr double fan_width = 0.06;
constexpr double sway_reach = 0.01;
constexpr Vec2 band_size{0.026, 0.012};
constexpr int thread_count = 36;
/// Has no factor in common with the count, so that threads are laid in a scattered order.
constexpr int thread_stride = 11;
constexpr double thread_width = 0.002;
constexpr std::uint32_t thread_seed = 0x73756C;
constexpr double loop_width = 0.006;
constexpr double loop_bulge = 0.014;

struct Skirt {
  Vec2 head;
  double length = 0;
  double fan = 0;
  double sway = 0;
};

/// `across` runs from -1 at the left edge to 1 at the right.
void trace_thread(pp::Path& path, const Skirt& skirt, double across, double reach) {
  const double root = across * (band_size.x - 3 * thread_width) / 2;
  const double spread = across * skirt.fan / 2;
  const double drop = skirt.length * reach * (1 - 0.05 * across * across);
  path.move_to(skirt.head + Vec2{root, 0})
      .quad_to(skirt.head + Vec2{pp::lerp(root, spread, 0.8), 0.4 * drop},
               skirt.head + Vec2{spread + skirt.sway, drop});
}

void draw_threads(pp::DrawList& list, const Tuning& tuning, const Skirt& skirt) {
  const pp::Stroke fine{.width = thread_width};
  const auto across = [](int thread) { return 2.0 * thread / (thread_count - 1) - 1; };
  {
    pp::Path all;
    for (int thread = 0; thread < thread_count; ++thread) {
      trace_thread(all, skirt, across(thread), 0.97);
    }
    const auto shifted = list.save();
    list.translate(shadow_offset);
    list.stroke(all, shadow_color, fine);
  }
  pp::Rng rng{thread_seed};
  for (int laid = 0; laid < thread_count; ++laid) {
    const double shade = rng.next();
    const double reach = laid % 3 == 0 ? 1 : rng.between(0.94, 1);
    pp::Path thread;
    trace_thread(thread, skirt, across(laid * thread_stride % thread_count), reach);
    list.stroke(thread, mix(tuning.cord_color, tuning.cord_dark, shade), fine);
  }
}

void draw_loop(pp::DrawList& list, const Tuning& tuning, Vec2 foot, Vec2 head) {
  constexpr int steps = 12;
  Silk silk = free_silk(tuning);
  silk.width = loop_width;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 control = lerp(foot, head, 0.5) + Vec2{side * loop_bulge, 0};
    std::array<Vec2, steps + 1> points;
    for (int i = 0; i <= steps; ++i) {
      const double t = static_cast<double>(i) / steps;
      points[i] = lerp(lerp(head, control, t), lerp(control, foot, t), t);
    }
    draw_cord(list, points, silk);
  }
}

void draw_band(pp::DrawList& list, const Tuning& tuning, Vec2 head) {
  const pp::Rect band = pp::Rect::around(head + Vec2{0, band_size.y / 4}, band_size);
  const pp::Color glint = mix(tuning.bead_color, pp::rgb(0xFFFFFF), 0.4);
  const pp::Paint gold = pp::Paint::linear(
      {band.x, 0}, {band.right(), 0},
      {{0, tuning.bead_color}, {0.3, glint}, {0.55, tuning.bead_color}, {1, tuning.bead_rim}});
  list.fill_rect(band, gold, 0.003);
  list.stroke(pp::Path().rect(band, 0.003), tuning.bead_rim, {.width = 0.0015});
}

}  // namespace

void draw_tassel(pp::DrawList& list, const Tuning& tuning, const Figure& figure, double growth,
                 double seconds) {
  const auto item = list.label("tassel");
  const double lowest_home = std::ranges::max(figure.shape->home, {}, &Vec2::y).y;
  const Vec2 foot = foot_of(figure);
  const double opened = std::min(growth, 1.0);
  // The head drops out of the knot as the tassel grows.
  const Vec2 head = lerp(foot, {0, (lowest_home + head_gap_in_board_units) * figure.unit}, opened);
  draw_loop(list, tuning, foot, head);
  draw_threads(list, tuning,
               {.head = head,
                .length = full_length * growth,
                .fan = pp::lerp(band_size.x, fan_width, opened),
                .sway = sway_reach * opened * pp::sin(2 * seconds)});
  draw_band(list, tuning, head);
}

}  // namespace knot
