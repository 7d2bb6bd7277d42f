#include "view/moment.hpp"

#include <array>

namespace candle {
namespace {

constexpr double full_flame_height = 0.17;
constexpr double full_flame_width = 0.055;
constexpr double blink_light = 0.2;
constexpr std::array<double, 3> sway_hz{1.3, 2.9, 7.1};
constexpr double tremble_hz = 12;

constexpr double eye_height = 1.5;
constexpr double focal_length = 0.9;
constexpr double horizon = 0.42;
constexpr double half_light_metres = 2.6;

/// From -1 to 1.
double sway(double seconds, pp::Rng& phases) {
  double sum = 0;
  for (const double hz : sway_hz) {
    sum += pp::sin(pp::tau * (hz * seconds + phases.next()));
  }
  return sum / sway_hz.size();
}

double lean_from(const Gust& gust, double shield) {
  return -sign_of(gust.side) * greatest_lean * std::min(1.0, gust.strength) * (1 - 0.85 * shield);
}

Flame flame_of(const Tuning& tuning, const State& state) {
  // A dying flame keeps the shape that its last gust gave it.
  const bool in_gust = state.blowing || (flame_is_out(state) && state.gust.number > 0);
  const double exposure = in_gust ? std::min(1.0, state.gust.strength * (1 - state.shield)) : 0;
  const double life = tuning.flame_max > 0 ? state.life / tuning.flame_max : 0;
  const double remaining = 1 - pp::progress(state.out_ticks, 0, shrinking_ticks);
  const double seconds = round_seconds(state);
  pp::Rng phases{~state.seed};
  Flame flame{.height = full_flame_height * (0.3 + 0.7 * life) * (1 - 0.45 * exposure) * remaining,
              .width = full_flame_width * (1 - 0.3 * exposure) * remaining};
  flame.height *= 1 + 0.04 * sway(seconds, phases);
  flame.tip_shift = 0.006 * sway(seconds, phases);
  if (exposure > 0) {
    flame.tip_shift += 0.012 * pp::sin(pp::tau * tremble_hz * seconds);
  }
  if (in_gust) {
    flame.lean = lean_from(state.gust, state.shield);
  } else if (state.next_gust.told) {
    flame.lean = lean_from(state.next_gust, state.shield) / 10;
  }
  return flame;
}

Side hand_side_of(const State& state) {
  const bool awaits_next = state.next_gust.told || state.gust.number == 0;
  return !state.blowing && awaits_next ? state.next_gust.side : state.gust.side;
}

}  // namespace

Vec2 Moment::project(double x, double y, double z) const {
  const Vec2 vanishing_point{0.5 * window.width, horizon * window.height};
  return vanishing_point + Vec2{x, eye_height - y} * (focal_length * short_side / z);
}

double Moment::brightness(double z) const {
  const double far = z / half_light_metres;
  return std::min(1.0, 0.04 + 1.1 * light / (1 + far * far));
}

Vec2 Moment::flame_centre() const {
  return wick + pp::rotated({0, -0.4 * flame.height * short_side}, flame.lean / 2);
}

Moment moment_of(const World& world, const State& state, pp::Window window) {
  const Flame flame = flame_of(world.tuning, state);
  const double light = flame.height / full_flame_height * (state.blinking ? blink_light : 1);
  return {.tuning = world.tuning,
          .state = state,
          .window = window,
          .short_side = window.short_side(),
          .seconds = round_seconds(state),
          .wick = {0.5 * window.width, window.height - 0.3 * window.short_side()},
          .flame = flame,
          .light = std::clamp(light, 0.0, 1.1),
          .hand_side = hand_side_of(state)};
}

}  // namespace candle
