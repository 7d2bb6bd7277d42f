#include <fmt/core.h>

#include "checks/checks.hpp"
#include "sim/crossings.hpp"
#include "sim/hint.hpp"
#include "sim/step.hpp"
#include "sim/tangle.hpp"

namespace knot {
namespace {

constexpr std::uint32_t seeds_to_check = 1000;
/// What the design promises the player, whatever the tuning says.
constexpr double promised_home_radius = 0.80;
constexpr int promised_hint_points = 10;
constexpr double seconds_to_drag_a_bead = 1;

Beads board_of(const World& world, std::uint32_t seed, int knot) {
  return tangle(shape_of_knot(world, knot), knot_seed(seed, knot));
}

void homes_are_solutions(const World& world, pp::Findings& findings) {
  for (int knot = 1; knot <= shape_count; ++knot) {
    const Shape& shape = shape_of_knot(world, knot);
    if (const int count = count_crossings(shape.net, shape.home); count != 0) {
      findings.add(fmt::format("knot {} has {} crossings at home", knot, count));
    }
  }
}

void homes_fit_the_board(const World& world, pp::Findings& findings) {
  for (int knot = 1; knot <= shape_count; ++knot) {
    for (const Vec2 home : shape_of_knot(world, knot).home) {
      if (!within_range(home) || length(home) > promised_home_radius + tolerance) {
        findings.add(fmt::format("knot {} has a home at ({:.3f}, {:.3f}), over {} from the centre",
                                 knot, home.x, home.y, promised_home_radius));
      }
    }
  }
}

void clock_allows_a_solution(const World& world, pp::Findings& findings) {
  for (int knot = 1; knot <= shape_count; ++knot) {
    const Shape& shape = shape_of_knot(world, knot);
    const int limit = clock_limit(world.tuning, shape);
    if (limit < to_ticks(seconds_to_drag_a_bead * shape.home.size())) {
      findings.add(fmt::format("knot {} allows {:.1f} s, too little to drag each of its {} beads",
                               knot, limit * tick_seconds, shape.home.size()));
    }
  }
}

void knots_start_in_range(const World& world, std::uint32_t seed, pp::Findings& findings) {
  for (int knot = 1; knot <= shape_count; ++knot) {
    const Shape& shape = shape_of_knot(world, knot);
    const Beads beads = board_of(world, seed, knot);
    const int count = count_crossings(shape.net, beads);
    if (count < shape.range.least || count > shape.range.most) {
      findings.add(fmt::format("knot {} starts with {} crossings, outside {} to {}", knot, count,
                               shape.range.least, shape.range.most));
    }
    if (!std::ranges::all_of(beads, within_range)) {
      findings.add(fmt::format("knot {} starts with a bead outside the movable range", knot));
    }
  }
}

void first_hint_scores(const World& world, std::uint32_t seed, pp::Findings& findings) {
  State state = start(world, seed);
  pp::Input input;
  input.hold_only(pp::Key::h);
  for (int tick = 0; tick < glide_ticks; ++tick) {
    step(world, state, input);
    input.end_tick();
  }
  if (state.score < promised_hint_points) {
    findings.add(fmt::format("one hint on knot 1 scores {}; it must score at least {}", state.score,
                             promised_hint_points));
  }
}

/// Solving is dear, so each seed takes one of the shapes in turn.
void hints_solve_the_knot(const World& world, std::uint32_t seed, pp::Findings& findings) {
  const int knot = 1 + static_cast<int>(seed % shape_count);
  const Shape& shape = shape_of_knot(world, knot);
  const Beads beads = board_of(world, seed, knot);
  const int most = count_crossings(shape.net, beads) + beads.size();
  if (!hints_to_solve(shape, beads, most)) {
    findings.add(fmt::format("{} hints do not solve knot {}", most, knot));
  }
}

void demo_opens_on_a_short_plan(const World& world, std::uint32_t seed, pp::Findings& findings) {
  if (!hints_to_solve(shape_of_knot(world, 1), init(world, seed).beads, demo_most_moves[0])) {
    findings.add(fmt::format("attract mode's first knot takes over {} moves", demo_most_moves[0]));
  }
}

}  // namespace

void declare_rules(Checks& checks) {
  checks.tuning_rule("homes-are-solutions", homes_are_solutions);
  checks.tuning_rule("homes-fit-the-board", homes_fit_the_board);
  checks.tuning_rule("clock-allows-a-solution", clock_allows_a_solution);
  checks.seeded_rule("knots-start-in-range", seeds_to_check, knots_start_in_range);
  checks.seeded_rule("first-hint-scores", seeds_to_check, first_hint_scores);
  checks.seeded_rule("hints-solve-the-knot", seeds_to_check, hints_solve_the_knot);
  checks.seeded_rule("demo-opens-on-a-short-plan", seeds_to_check, demo_opens_on_a_short_plan);
}

}  // namespace knot
