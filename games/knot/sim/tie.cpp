#include "sim/tie.hpp"

#include "sim/crossings.hpp"
#include "sim/demo.hpp"
#include "sim/hint.hpp"
#include "sim/tangle.hpp"

namespace knot {
namespace {

void pull_tight(const Shape& shape, State& state) {
  const double slid = pp::ease_in_out_cubic(tie_progress(state, tie::slide));
  const double tight = pp::ease_out_back(tie_progress(state, tie::tighten));
  // Written so that the scale ends at exactly 1.
  const double scale = 1 + (tie::slack - 1) * (1 - tight);
  for (int bead = 0; bead < state.beads.size(); ++bead) {
    const Vec2 tied = shape.home[bead] * scale;
    state.beads[bead] = slid < 1 ? lerp(state.loose[bead], tied, slid) : tied;
  }
}

void bring_next_knot(const World& world, State& state) {
  const int knot = next_knot(state);
  const Shape& shape = shape_of_knot(world, knot);
  state.beads = shape.home;
  state.loose = state.state == Mode::demo ? demo_board(shape, state.demo.next_seed)
                                          : tangle(shape, knot_seed(state.seed, knot));
}

void unravel(const Shape& shape, State& state) {
  const double share = pp::ease_in_out_cubic(tie_progress(state, tie::unravel));
  for (int bead = 0; bead < state.beads.size(); ++bead) {
    state.beads[bead] = lerp(shape.home[bead], state.loose[bead], share);
  }
  state.crossings = count_crossings(shape.net, state.beads);
}

}  // namespace

void open_knot(const World& world, State& state, int knot, const Beads& beads) {
  const Shape& shape = shape_of(world, beads);
  state.knot = knot;
  state.beads = beads;
  state.crossings = count_crossings(shape.net, state.beads);
  state.lowest = state.crossings;
  state.records = 0;
  state.clock = clock_limit(world.tuning, shape);
  state.selected = top_ranked_bead(shape.net, state.beads);
  state.held = no_bead;
  state.move = {};
  state.homing = false;
  state.demo.move_ticks = -demo_pause_ticks;
  state.loose.clear();
  enter(state, Phase::solving);
}

void begin_tie(State& state) {
  state.held = no_bead;
  state.move = {};
  state.loose = state.beads;
  enter(state, Phase::tie);
}

void advance_tie(const World& world, State& state) {
  ++state.phase_ticks;
  if (being_tied(state)) {
    pull_tight(shape_of(world, state.beads), state);
  } else if (state.phase_ticks == tie::unravel.from) {
    bring_next_knot(world, state);
  } else if (state.phase_ticks < tie::unravel.to) {
    unravel(shape_of(world, state.beads), state);
  } else {
    open_knot(world, state, next_knot(state), state.loose);
  }
}

}  // namespace knot
