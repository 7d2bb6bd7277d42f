#include "sim/step.hpp"

#include "playproof/pause.hpp"

#include "sim/menus.hpp"
#include "sim/night.hpp"
#include "sim/touch_pad.hpp"

namespace guardians {
namespace {

/// The keys that are not a beast's. Returns whether they have taken the tick.
bool obey_commands(const World& world, State& state, const pp::Input& input) {
  state.muted = state.muted != input.pressed(mute_keys);
  if (!in_a_night(state)) {
    return false;
  }
  const auto [stands_still, chosen] =
      step_pause(state.paused, state.pause_option, input, {}, pause_options(world));
  if (chosen == restart_option || (!stands_still && input.pressed(restart_keys))) {
    open_night(world, state, state.night);
    return true;
  }
  if (chosen == nights_option) {
    open_menu(state, Mode::picker);
  }
  if (stands_still) {
    return true;
  }
  state.looking = state.looking != input.pressed(look_keys);
  const Who next = switched(state.controlled, input);
  if (state.state == Mode::play && next != state.controlled) {
    state.controlled = next;
    state.jump_ticks = 0;
  }
  return false;
}

void step_by_keys(const World& world, State& state, const pp::Input& input) {
  if (input.events().empty() ? state.paused : obey_commands(world, state, input)) {
    return;
  }
  ++state.ticks;
  state.look_ticks = static_cast<std::uint8_t>(
      std::clamp(state.look_ticks + (state.looking ? 1 : -1), 0, zoom_ticks));
  if (state.state == Mode::play) {
    play_night(world, state, read_intent(input));
  } else {
    step_menu(world, state, input);
  }
}

}  // namespace

State init(const World& world, std::uint32_t seed) {
  return world.campaign ? State{} : start(world, seed);
}

State start(const World& world, std::uint32_t /*seed*/) {
  if (!world.nights[world.chosen].flaw.empty()) {
    throw pp::BadInput(world.nights[world.chosen].flaw);
  }
  State state;
  open_night(world, state, world.chosen);
  return state;
}

void step(const World& world, State& state, const pp::Input& input) {
  const auto take = [&](const pp::Input& heeded) {
    with_pad(world, state, heeded,
             [&](const pp::Input& keyed) { step_by_keys(world, state, keyed); });
  };
  guard_against_double_taps(
      state.tap_guard, input, ticks_per_second, [&] { return screen_of(state); }, take);
}

}  // namespace guardians
