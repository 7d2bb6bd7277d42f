// What hints, glides, the tie and the demo must do on each step.
#include <algorithm>

#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/crossings.hpp"
#include "sim/layout.hpp"
#include "sim/step.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

using pp::Claims;
using pp::Problem;

/// Of those with the most crossings, the first.
int busiest_bead(const World& world, const State& state) {
  const Net& net = shape_of(world, state.beads).net;
  Loads loads{};
  for (int bead = 0; bead < state.beads.size(); ++bead) {
    loads[bead] = count_involving(net, state.beads, bead_bit(bead));
  }
  return static_cast<int>(std::ranges::max_element(loads) - loads.begin());
}

/// It frees its bead of a crossing and keeps it clear of the rest, or else takes it home.
Problem hints_help(const World& world, const State& before, const State& after,
                   const pp::Input& input) {
  const bool is_new =
      has_bead(after, after.move.bead) &&
      (after.hints > before.hints || (after.state == Mode::demo && after.demo.move_ticks == 1));
  if (!is_new || input.events().size() > 1) {
    return {};
  }
  const Shape& shape = shape_of(world, before.beads);
  const auto [bead, from, to] = after.move;
  Beads moved = before.beads;
  moved[bead] = to;
  Claims claims;
  claims.equal("where the hint begins", from, before.beads[bead])
      .hold(after.homing || !before.homing, "a hint has given up on taking the beads home");
  if (after.homing) {
    return claims.equal("where it ends", to, shape.home[bead])
        .hold(from != to, "a hint moves nothing");
  }
  for (int other = 0; other < moved.size(); ++other) {
    claims.hold(other == bead || distance(moved[other], to) >= hint_clearance - tolerance,
                "a hint puts a bead on another");
  }
  const int load = count_involving(shape.net, moved, bead_bit(bead));
  claims.hold(within_range(to) && load < count_involving(shape.net, before.beads, bead_bit(bead)),
              "a hint undoes no crossing");
  for (int spot = 0; spot < hint_grid_side * hint_grid_side; ++spot) {
    const int row = spot / hint_grid_side;
    moved[bead] =
        Vec2{hint_grid_step.x * (spot % hint_grid_side), hint_grid_step.y * row} - bead_range;
    const auto crowds = [&](const Vec2& other) {
      return &other != &moved[bead] && distance(other, moved[bead]) < hint_clearance + tolerance;
    };
    const int most =
        distance(from, moved[bead]) < distance(from, to) - 2 * tolerance ? load : load - 1;
    claims.hold(std::ranges::any_of(moved, crowds) ||
                    count_involving(shape.net, moved, bead_bit(bead), most) > most,
                "a hint passes over a better or nearer spot");
  }
  return claims;
}

Problem glides_arrive(const World& world, const State& before, const State& after) {
  if (before.phase != Phase::glide || !has_bead(before, before.move.bead) ||
      round_began(before, after)) {
    return {};
  }
  const auto [bead, from, to] = before.move;
  const double share = pp::clamp01((before.phase_ticks + 1.0) / glide_ticks);
  Claims claims;
  claims.equal("the gliding bead", after.beads[bead], lerp(from, to, pp::ease_out_cubic(share)));
  if (share == 1 && after.crossings > 0 && after.clock > 0) {
    claims.equal("the phase", after.phase, Phase::solving)
        .equal("the selected bead", after.selected, busiest_bead(world, after));
  }
  return claims.equal("the moving bead", after.move.bead,
                      after.phase == Phase::glide ? bead : no_bead);
}

Problem knots_are_counted(const World& world, const State& before, const State& after) {
  Claims claims;
  claims.hold(after.phase == before.phase || after.phase_ticks <= 1,
              "a phase does not begin at its first tick");
  if (round_began(before, after) || (before.phase == Phase::tie && after.phase != Phase::tie)) {
    const Tuning& tuning = world.tuning;
    claims
        .equal("the new knot's clock", after.clock,
               std::max(1, to_ticks(std::min(
                               tuning.time_cap,
                               tuning.time_base + tuning.time_per_node * after.beads.size()))))
        .equal("its lowest count", after.lowest, after.crossings)
        .equal("its records", after.records, 0)
        .equal("the selected bead", after.selected, busiest_bead(world, after))
        .equal("the demo's pause", after.demo.move_ticks, -demo_pause_ticks)
        .hold(!after.homing && after.loose.empty() && after.move.bead == no_bead,
              "the last knot has left something behind");
  } else if (before.phase == Phase::solving || before.phase == Phase::glide) {
    const bool tied = after.phase == Phase::tie && after.state == Mode::play;
    claims.equal("the lowest count", after.lowest, std::min(before.lowest, after.crossings))
        .equal("the records", after.records,
               before.records + (after.lowest < before.lowest ? 1 : 0))
        .equal("the knots tied", after.knots_tied, before.knots_tied + (tied ? 1 : 0))
        .hold(
            after.phase != Phase::time_out || (after.held == no_bead && after.move.bead == no_bead),
            "a bead is still on the move when time is up");
    claims.equal("the bonus", after.bonus,
                 tied ? std::min<double>(std::numeric_limits<int>::max(),
                                         1.0 * world.tuning.solve_bonus_per_level * after.knot +
                                             world.tuning.second_bonus *
                                                 std::floor(after.clock * tick_seconds + tolerance))
                      : before.bonus);
  }
  return claims;
}

Problem the_tie_runs_its_course(const World& world, const State& before, const State& after) {
  if (after.phase != Phase::tie) {
    return {};
  }
  const Beads& home = shape_of(world, after.beads).home;
  const auto share = [&](auto part) { return pp::progress(after.phase_ticks, part.from, part.to); };
  Claims claims;
  claims.equal("the loose beads", after.loose.size(), after.beads.size())
      .equal("the moving bead", after.move.bead, no_bead);
  for (int bead = 0; bead < after.loose.size(); ++bead) {
    Vec2 due = lerp(home[bead], after.loose[bead], pp::ease_in_out_cubic(share(tie::unravel)));
    if (after.phase_ticks < tie::unravel.from) {
      due = lerp(after.loose[bead],
                 home[bead] * pp::lerp(tie::slack, 1, pp::ease_out_back(share(tie::tighten))),
                 pp::ease_in_out_cubic(share(tie::slide)));
    }
    claims.equal("a bead's place in the tie", after.beads[bead], due);
  }
  return claims.hold(before.phase == Phase::tie || after.phase_ticks == 0,
                     "the tie does not begin at its start");
}

/// It flies to a bead, drags it, and rests.
Problem demo_hand_plays_the_hints(const World& /*world*/, const State& before, const State& after) {
  if (after.state != Mode::demo || before.phase != Phase::solving ||
      after.phase != Phase::solving) {
    return {};
  }
  constexpr int let_go = demo_fly_ticks + demo_drag_ticks;
  const int ticks = after.demo.move_ticks;
  const auto eased = [&](int from, int to) {
    return pp::ease_in_out_cubic(pp::progress(ticks, from, to));
  };
  const bool drags = ticks > demo_fly_ticks && ticks <= let_go;
  Claims claims;
  claims.equal("the hand's tick", ticks,
               before.demo.move_ticks >= let_go + demo_rest_ticks ? 1 : before.demo.move_ticks + 1);
  if (ticks > 0) {
    claims.hold(has_bead(after, after.move.bead), "the hand has no move")
        .equal("where the hand set out", after.demo.hand_from,
               ticks == 1 ? before.demo.hand : before.demo.hand_from)
        .equal("the hand", after.demo.hand,
               ticks <= demo_fly_ticks
                   ? lerp(after.demo.hand_from, after.move.from, eased(0, demo_fly_ticks))
                   : lerp(after.move.from, after.move.to, eased(demo_fly_ticks, let_go)));
  }
  claims.equal("the held bead", after.held, drags ? after.move.bead : no_bead);
  return drags && has_bead(after, after.held)
             ? claims.equal("the dragged bead", after.beads[after.held], after.demo.hand)
             : claims;
}

}  // namespace

void declare_laws(Checks& checks) {
  checks.step_rule("hints-help", hints_help);
  checks.invariant("glides-arrive", glides_arrive);
  checks.invariant("knots-are-counted", knots_are_counted);
  checks.invariant("the-tie-runs-its-course", the_tie_runs_its_course);
  checks.invariant("demo-hand-plays-the-hints", demo_hand_plays_the_hints);
  earned_rule(checks, "best-is-never-lost",
              [](const World&, const State& state) { return state.best; });
  checks.ending("the-end-of-the-round", 90,
                [](const World&, const State& state) { return state.state != Mode::play; });
}

}  // namespace knot
