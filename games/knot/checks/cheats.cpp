#include "checks/checks.hpp"
#include "sim/tangle.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

void require_round(const State& state) {
  if (state.state != Mode::play) {
    throw pp::BadInput("this cheat needs a round in play; put `start` before it");
  }
}

void require_clock(const State& state) {
  require_round(state);
  if (state.phase == Phase::tie || state.phase == Phase::time_out) {
    throw pp::BadInput("this cheat needs a running clock; wait until `phase == solving`");
  }
}

void skip_to_knot(const World& world, State& state, const pp::CheatArguments& arguments) {
  const int knot = arguments.integer(0, 1, 9999);
  require_round(state);
  open_knot(world, state, knot, tangle(shape_of_knot(world, knot), knot_seed(state.seed, knot)));
  state.knots_tied = knot - 1;
}

/// Puts every bead at home, so that the next step scores and starts the tie.
void send_home(const World& world, State& state, const pp::CheatArguments& /*arguments*/) {
  require_clock(state);
  state.beads = shape_of(world, state.beads).home;
  state.crossings = 0;
  state.held = no_bead;
  state.move = {};
  enter(state, Phase::solving);
}

void set_clock(const World& world, State& state, const pp::CheatArguments& arguments) {
  const int limit = clock_limit(world.tuning, shape_of(world, state.beads));
  const double seconds = arguments.number(0, 0, static_cast<double>(limit) / ticks_per_second);
  require_clock(state);
  state.clock = std::max(1, to_ticks(seconds));
}

void set_score(const World& /*world*/, State& state, const pp::CheatArguments& arguments) {
  const int points = arguments.integer(0, 0, 999'999'999);
  require_round(state);
  state.score = points;
  state.best = std::max(state.best, points);
}

}  // namespace

void declare_cheats(Checks& checks) {
  checks.cheat("knot", "NUMBER", skip_to_knot);
  checks.cheat("solve", "", send_home);
  checks.cheat("clock", "SECONDS", set_clock);
  checks.cheat("score", "POINTS", set_score);
}

}  // namespace knot
