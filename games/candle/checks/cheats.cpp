#include "checks/checks.hpp"
#include "sim/gusts.hpp"

namespace candle {
namespace {

void set_life(const World& world, State& state, const pp::CheatArguments& arguments) {
  state.life = arguments.number(0, 0, world.tuning.flame_max);
}

/// Moves the clock to just before that gust's tell.
void skip_to_gust(const World& world, State& state, const pp::CheatArguments& arguments) {
  const int number = arguments.integer(0, 1, 1000);
  state.side_rng = {state.seed};
  state.gust = {};
  state.next_gust = first_gust(world.tuning, state.side_rng);
  while (state.next_gust.number < number) {
    state.next_gust = gust_after(state.next_gust, state.side_rng);
  }
  const double seconds = std::clamp(state.next_gust.start - world.tuning.tell, 0.0, 1e6);
  state.round_ticks = static_cast<int>(seconds * ticks_per_second);
  state.blowing = false;
  state.blink_until = 0;
  state.next_blink_roll = seconds;
}

}  // namespace

void declare_cheats(Checks& checks) {
  checks.cheat("life", "AMOUNT", set_life);
  checks.cheat("gust", "NUMBER", skip_to_gust);
}

}  // namespace candle
