#include "sim/step.hpp"

#include "sim/menus.hpp"
#include "sim/night.hpp"
#include "sim/touch_pad.hpp"

namespace guardians {
namespace {

/// The keys that are not a beast's. Returns whether they have changed the screen.
bool obey_commands(const World& world, State& state, const pp::Input& input) {
  state.muted = state.muted != input.pressed(mute_keys);
  if (!in_a_night(state)) {
    return false;
  }
  if (input.pressed(restart_keys)) {
    open_night(world, state, state.night);
    return true;
  }
  if (world.campaign && input.pressed(menu_keys)) {
    open_menu(state, Mode::picker);
    return true;
  }
  const Who next = switched(state.controlled, input);
  if (state.state == Mode::play && next != state.controlled) {
    state.controlled = next;
    state.jump_ticks = 0;
  }
  return false;
}

void step_by_keys(const World& world, State& state, const pp::Input& input) {
  ++state.ticks;
  if (!input.events().empty() && obey_commands(world, state, input)) {
    return;
  }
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
  with_pad(state, input, [&](const pp::Input& keyed) { step_by_keys(world, state, keyed); });
}

}  // namespace guardians
