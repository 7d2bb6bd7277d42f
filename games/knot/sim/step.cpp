#include "sim/step.hpp"

#include "playproof/pause.hpp"

#include "sim/controls.hpp"
#include "sim/crossings.hpp"
#include "sim/demo.hpp"
#include "sim/hint.hpp"
#include "sim/layout.hpp"
#include "sim/tangle.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

/// Opens knot 1, keeping what outlasts a round.
void begin_round(const World& world, State& state) {
  state = {.state = Mode::play,
           .best = state.best,
           .seed = state.next_round_seed,
           .next_round_seed = state.next_round_seed + 1,
           .last_round = state.state == Mode::over
                             ? Result{state.score, state.knots_tied, state.crossings}
                             : Result{},
           .muted = state.muted,
           .heard_input = state.heard_input};
  open_knot(world, state, 1, tangle(shape_of_knot(world, 1), knot_seed(state.seed, 1)));
}

int capped(std::int64_t points) {
  return static_cast<int>(std::min<std::int64_t>(points, std::numeric_limits<int>::max()));
}

void award(State& state, std::int64_t points) {
  if (state.state == Mode::play) {
    state.score = capped(state.score + points);
  }
}

void glide(const Net& net, State& state) {
  const Move move = state.move;
  const double share = pp::progress(++state.phase_ticks, 0, glide_ticks);
  if (has_bead(state, move.bead)) {
    state.beads[move.bead] =
        share < 1 ? lerp(move.from, move.to, pp::ease_out_cubic(share)) : move.to;
  }
  if (share >= 1) {
    state.move = {};
    state.selected = top_ranked_bead(net, state.beads);
    enter(state, Phase::solving);
  }
}

void recount(const Tuning& tuning, const Net& net, State& state) {
  state.crossings = count_crossings(net, state.beads);
  if (state.crossings < state.lowest) {
    award(state, std::int64_t{tuning.points_per_cross} * (state.lowest - state.crossings));
    state.lowest = state.crossings;
    ++state.records;
  }
}

void finish_knot(const Tuning& tuning, State& state) {
  if (state.state == Mode::play) {
    state.bonus = capped(std::int64_t{tuning.solve_bonus_per_level} * state.knot +
                         std::int64_t{tuning.second_bonus} * (state.clock / ticks_per_second));
    award(state, state.bonus);
    ++state.knots_tied;
  }
  begin_tie(state);
}

void run_clock(State& state) {
  state.clock = std::max(state.clock, 1) - 1;
  if (state.clock == 0) {
    state.held = no_bead;
    state.move = {};
    enter(state, Phase::time_out);
  }
}

void solve(const World& world, State& state, const pp::Input& input) {
  const Net& net = shape_of(world, state.beads).net;
  if (state.state == Mode::demo) {
    move_demo_hand(world, state);
  } else {
    take_bead_input(world, state, input);
  }
  if (state.phase == Phase::glide) {
    glide(net, state);
  }
  recount(world.tuning, net, state);
  if (state.crossings == 0) {
    finish_knot(world.tuning, state);
  } else if (state.state == Mode::play) {
    run_clock(state);
  }
}

void advance(const World& world, State& state, const pp::Input& input) {
  if (state.phase == Phase::tie) {
    advance_tie(world, state);
  } else if (state.phase != Phase::time_out) {
    solve(world, state, input);
  } else if (++state.phase_ticks >= time_out_ticks) {
    state.state = Mode::over;
  }
}

/// Muting does not end a pause.
bool stands_still(State& state, const pp::Input& input) {
  const bool only_mutes = state.paused && first_press(input) == nullptr;
  std::uint8_t pointed = 0;
  if (!only_mutes &&
      !step_pause(state.paused, pointed, input, pause_button(input.window()), 1).stands_still) {
    return false;
  }
  state.held = no_bead;
  return true;
}

void take_step(const World& world, State& state, const pp::Input& input) {
  take_presses(state, input);
  const pp::Event* press = first_press(input);
  if (press != nullptr && state.state != Mode::play) {
    begin_round(world, state);
    if (press->kind == pp::Event::Kind::key_down) {
      state.starting_key = static_cast<int>(press->key);
    }
    return;
  }
  if (state.state == Mode::play && stands_still(state, input)) {
    return;
  }
  ++state.age;
  if (state.state != Mode::over) {
    advance(world, state, input);
  }
  state.best = std::max(state.best, state.score);
}

}  // namespace

State init(const World& world, std::uint32_t seed) {
  State state{
      .seed = seed, .next_round_seed = seed, .demo = {.next_seed = seed + demo_seed_offset}};
  open_knot(world, state, 1, demo_board(shape_of_knot(world, 1), state.demo.next_seed));
  return state;
}

State start(const World& world, std::uint32_t seed) {
  State state{.next_round_seed = seed};
  begin_round(world, state);
  return state;
}

void step(const World& world, State& state, const pp::Input& input) {
  guard_against_double_taps(
      state.tap_guard, input, ticks_per_second, [&] { return screen_of(state); },
      [&](const pp::Input& heeded) { take_step(world, state, heeded); });
}

}  // namespace knot
