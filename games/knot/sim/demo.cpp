#include "sim/demo.hpp"

#include "sim/hint.hpp"
#include "sim/tangle.hpp"

namespace knot {
namespace {

constexpr int drag_end_ticks = demo_fly_ticks + demo_drag_ticks;

void choose_move(const World& world, State& state) {
  state.move = {};
  if (const auto hint = next_hint(shape_of(world, state.beads), state.beads, state.homing)) {
    state.move = {.bead = hint->bead, .from = state.beads[hint->bead], .to = hint->to};
    state.homing = hint->homing;
  }
  state.demo.hand_from = state.demo.hand;
}

void drag(State& state) {
  const Move& move = state.move;
  const double share = pp::progress(state.demo.move_ticks, demo_fly_ticks, drag_end_ticks);
  // It must land exactly on the spot, or the next hint could differ from the plan's.
  state.demo.hand = share < 1 ? lerp(move.from, move.to, pp::ease_in_out_cubic(share)) : move.to;
  state.beads[move.bead] = state.demo.hand;
  state.held = move.bead;
}

}  // namespace

Beads demo_board(const Shape& shape, std::uint32_t& next_seed) {
  const int most_moves = demo_most_moves[shape.petals == 0 ? 0 : 1];
  Beads beads = tangle(shape, next_seed++);
  for (int retry = 0; retry < demo_retries && !hints_to_solve(shape, beads, most_moves); ++retry) {
    beads = tangle(shape, next_seed++);
  }
  return beads;
}

void move_demo_hand(const World& world, State& state) {
  Demo& demo = state.demo;
  if (demo.move_ticks >= drag_end_ticks + demo_rest_ticks) {
    demo.move_ticks = 0;
  }
  if (demo.move_ticks == 0) {
    choose_move(world, state);
  }
  ++demo.move_ticks;
  state.held = no_bead;
  if (!has_bead(state, state.move.bead)) {
    return;
  }
  if (demo.move_ticks <= demo_fly_ticks) {
    const double share = pp::ease_in_out_cubic(pp::progress(demo.move_ticks, 0, demo_fly_ticks));
    demo.hand = lerp(demo.hand_from, state.move.from, share);
  } else if (demo.move_ticks <= drag_end_ticks) {
    drag(state);
  }
}

}  // namespace knot
