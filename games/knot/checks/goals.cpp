#include "checks/goals.hpp"

#include "checks/drags.hpp"
#include "sim/layout.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

constexpr double bead_cell = 0.3;
/// How many crossings a unit of strain is as bad as.
constexpr double strain_weight = 2;
/// More than any knot has crossings.
constexpr double progress_for_a_knot = 2000;

const Net& net_of(const World& world, const State& state) {
  return shape_of(world, state.beads).net;
}

void describe_likeness(const World& /*world*/, const State& state, pp::Likeness& like) {
  like.exact(state.knots_tied);
  like.exact(state.phase);
  like.detail();
  like.exact(state.crossings);
  for (const Vec2 bead : state.beads) {
    like.near(bead, bead_cell);
  }
}

void offer_moves(const World& world, const State& state, pp::Moves& moves) {
  if (!takes_input(state)) {
    moves.hold_for({}, std::max(1, tie::unravel.to - state.phase_ticks));
    return;
  }
  for (const Drag& drag : drags_worth_trying(net_of(world, state), state.beads, moves.fineness())) {
    moves.drag(to_pixels(state.beads[drag.bead], pp::Moves::window()),
               to_pixels(drag.to, pp::Moves::window()));
  }
}

double progress_of(const World& world, const State& state) {
  const double earned = progress_for_a_knot * state.knots_tied;
  if (state.phase == Phase::tie) {
    return earned - progress_for_a_knot + 1;
  }
  return earned - state.crossings - strain_weight * strain_of(net_of(world, state), state.beads);
}

}  // namespace

void declare_search(pp::Search<World, State>& search) {
  for (int knot = 1; knot <= shape_count; ++knot) {
    search.goal({.name = "knot-" + std::to_string(knot)}, [knot](const World&, const State& state) {
      return state.knots_tied >= knot && state.hints == 0;
    });
  }
  search.alike(describe_likeness);
  search.moves(offer_moves);
  search.progress(progress_of);
  search.lost([](const World&, const State& state) {
    return state.phase == Phase::time_out || state.hints > 0;
  });
}

}  // namespace knot
