#include <fmt/core.h>

#include "checks/checks.hpp"
#include "sim/crossings.hpp"
#include "sim/layout.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

using pp::Problem;

bool clock_ran(const State& before) {
  return before.state == Mode::play &&
         (before.phase == Phase::solving || before.phase == Phase::glide);
}

bool beads_moved(const State& before, const State& after) {
  return !std::ranges::equal(before.beads, after.beads);
}

Problem beads_in_range(const World& /*world*/, const State& state) {
  const Vec2* stray = std::ranges::find_if_not(state.beads, within_range);
  if (state.phase != Phase::tie && stray != state.beads.end()) {
    return fmt::format("bead {} is at ({}, {}), outside the movable range",
                       stray - state.beads.begin(), stray->x, stray->y);
  }
  return {};
}

Problem beads_match_the_knot(const World& world, const State& state) {
  const bool unravelling = state.phase == Phase::tie && !being_tied(state);
  const int knot = unravelling ? next_knot(state) : state.knot;
  if (knot < 1 || state.beads.size() != shape_of_knot(world, knot).home.size()) {
    return fmt::format("knot {} has {} beads", knot, state.beads.size());
  }
  return {};
}

Problem hands_are_on_beads(const World& /*world*/, const State& state) {
  if (state.phase != Phase::tie && !has_bead(state, state.selected)) {
    return fmt::format("bead {} of {} is selected", state.selected, state.beads.size());
  }
  if (state.held != no_bead && (!has_bead(state, state.held) || state.phase != Phase::solving)) {
    return fmt::format("bead {} is held when it cannot be", state.held);
  }
  return {};
}

Problem clock_in_range(const World& world, const State& state) {
  const int limit = clock_limit(world.tuning, shape_of_knot(world, state.knot));
  if (state.clock < 0 || state.clock > limit) {
    return fmt::format("the clock has {} steps, outside 0 to {}", state.clock, limit);
  }
  return {};
}

Problem count_matches_beads(const World& world, const State& before, const State& after) {
  if (after.crossings == before.crossings && !beads_moved(before, after)) {
    return {};
  }
  const Net& net = shape_of(world, after.beads).net;
  const int expected = being_tied(after) ? 0 : count_crossings(net, after.beads);
  if (after.crossings != expected) {
    return fmt::format("{} crossings are shown, but there are {}", after.crossings, expected);
  }
  return {};
}

Problem zero_starts_the_tie(const World& /*world*/, const State& before, const State& after) {
  const bool tying = after.phase == Phase::tie;
  if (before.phase != Phase::tie && tying != (after.crossings == 0)) {
    return fmt::format("the tie {} at {} crossings", tying ? "began" : "did not begin",
                       after.crossings);
  }
  return {};
}

Problem score_is_earned(const World& world, const State& before, const State& after) {
  const Tuning& tuning = world.tuning;
  std::int64_t due = round_began(before, after) ? 0 : before.score;
  if (clock_ran(before)) {
    due += std::int64_t{tuning.points_per_cross} * std::max(0, before.lowest - after.crossings);
    if (after.crossings == 0) {
      due += std::int64_t{tuning.solve_bonus_per_level} * after.knot +
             std::int64_t{tuning.second_bonus} * (after.clock / ticks_per_second);
    }
  }
  if (after.score != std::min<std::int64_t>(due, std::numeric_limits<int>::max())) {
    return fmt::format("the score went from {} to {}, not to {}", before.score, after.score, due);
  }
  return {};
}

Problem best_follows_score(const World& /*world*/, const State& before, const State& after) {
  if (after.best != std::max(before.best, after.score)) {
    return fmt::format("best went from {} to {} at score {}", before.best, after.best, after.score);
  }
  return {};
}

/// With this and `pauses-run-on`, every round ends once the player stops solving.
Problem clock_runs_down(const World& /*world*/, const State& before, const State& after) {
  if (before.state != Mode::play || after.knot != before.knot) {
    return {};
  }
  const bool must_fall = clock_ran(before) && after.phase != Phase::tie && before.clock > 0;
  const bool held = clock_ran(before) ? after.clock <= before.clock - (must_fall ? 1 : 0)
                                      : after.clock == before.clock;
  if (!held) {
    return fmt::format("the clock went from {} to {} steps", before.clock, after.clock);
  }
  return {};
}

Problem pauses_run_on(const World& /*world*/, const State& before, const State& after) {
  if (before.phase == Phase::solving || after.phase != before.phase || after.state == Mode::over) {
    return {};
  }
  constexpr std::array lengths{0, glide_ticks, tie::unravel.to, time_out_ticks};
  const int length = lengths[static_cast<std::size_t>(after.phase)];
  if (after.phase_ticks != before.phase_ticks + 1 || after.phase_ticks >= length) {
    return fmt::format("a pause of {} steps went from step {} to step {}", length,
                       before.phase_ticks, after.phase_ticks);
  }
  return {};
}

Problem pauses_ignore_input(const World& /*world*/, const State& before, const State& after) {
  if (before.phase == Phase::solving || round_began(before, after)) {
    return {};
  }
  if (after.hints != before.hints || after.grabs != before.grabs ||
      (before.phase == Phase::time_out && beads_moved(before, after))) {
    return "a hint or a bead was taken during a glide, the tie or the time-out";
  }
  return {};
}

Problem tie_ends_at_home(const World& world, const State& state) {
  if (being_tied(state) && state.phase_ticks >= tie::tighten.to &&
      !std::ranges::equal(state.beads, shape_of(world, state.beads).home)) {
    return fmt::format("a bead is not at home {} steps into the tie", state.phase_ticks);
  }
  return {};
}

Problem rounds_start_fresh(const World& /*world*/, const State& before, const State& after) {
  if (round_began(before, after) &&
      (after.knot != 1 || after.seed != before.next_round_seed || !takes_input(after) ||
       after.knots_tied != 0 || after.held != no_bead || after.homing)) {
    return fmt::format("a round began on knot {} of seed {}, with {} tied and bead {} held",
                       after.knot, after.seed, after.knots_tied, after.held);
  }
  return {};
}

void declare_sometimes(Checks& checks) {
  checks.sometimes("bead-is-dragged", [](const World&, const State& before, const State& after) {
    return after.state == Mode::play && after.grabs > 0 && before.held != no_bead &&
           after.held == before.held && beads_moved(before, after);
  });
  checks.sometimes("hint-is-taken",
                   [](const World&, const State& state) { return state.phase == Phase::glide; });
  checks.sometimes("knot-is-tied", [](const World&, const State& state) {
    return state.state == Mode::play && state.knot > 1;
  });
  checks.sometimes("muted-during-tie", [](const World&, const State& before, const State& after) {
    return after.state == Mode::play && before.phase == Phase::tie && after.muted != before.muted;
  });
  checks.sometimes("round-ends",
                   [](const World&, const State& state) { return state.state == Mode::over; });
  checks.sometimes("round-is-retried", [](const World&, const State& before, const State& after) {
    return before.state == Mode::over && after.state == Mode::play;
  });
}

std::vector<Vec2> beads_and_buttons(const World& /*world*/, const State& state, pp::Window window) {
  std::vector targets{hint_button(window).centre, sound_button(window).centre};
  for (const Vec2 bead : state.beads) {
    targets.push_back(to_pixels(bead, window));
  }
  return targets;
}

}  // namespace

void declare_invariants(Checks& checks) {
  checks.invariant("beads-in-range", beads_in_range);
  checks.invariant("beads-match-the-knot", beads_match_the_knot);
  checks.invariant("hands-are-on-beads", hands_are_on_beads);
  checks.invariant("clock-in-range", clock_in_range);
  checks.invariant("count-matches-beads", count_matches_beads);
  checks.invariant("zero-starts-the-tie", zero_starts_the_tie);
  checks.invariant("score-is-earned", score_is_earned);
  checks.invariant("best-follows-score", best_follows_score);
  checks.invariant("clock-runs-down", clock_runs_down);
  checks.invariant("pauses-run-on", pauses_run_on);
  checks.invariant("pauses-ignore-input", pauses_ignore_input);
  checks.invariant("tie-ends-at-home", tie_ends_at_home);
  checks.invariant("rounds-start-fresh", rounds_start_fresh);
  declare_sometimes(checks);
  checks.pointer_targets(beads_and_buttons);
}

}  // namespace knot
