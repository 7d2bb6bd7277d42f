#include "sim/demo.hpp"

#include <array>

#include "sim/gusts.hpp"

namespace candle {
namespace {

/// Longer than any gust and the release after it.
constexpr double never_seconds = 60;
constexpr std::array scripted_press_delays{0.64, 0.94, never_seconds, 0.0, 0.0, 0.0};
constexpr double lapse_chance = 0.25;
constexpr double lapse_delay = 0.5;

double press_delay(int gust_number, pp::Rng& rng) {
  if (gust_number <= static_cast<int>(scripted_press_delays.size())) {
    return scripted_press_delays[gust_number - 1];
  }
  return rng.chance(lapse_chance) ? lapse_delay : rng.between(0.15, 0.35);
}

}  // namespace

bool demo_holds(State& state) {
  DemoHand& hand = state.demo;
  if (hand.gust != state.gust.number) {
    hand.gust = state.gust.number;
    hand.press_at = state.gust.start + press_delay(hand.gust, hand.rng);
    hand.release_at = end_of(state.gust) + hand.rng.between(0.15, 0.3);
  }
  const double now = round_seconds(state);
  return now >= hand.press_at && now < hand.release_at;
}

}  // namespace candle
