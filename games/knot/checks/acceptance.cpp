#include "checks/acceptance.hpp"

#include <fmt/core.h>

#include "sim/crossings.hpp"
#include "sim/demo.hpp"
#include "sim/hint.hpp"
#include "sim/step.hpp"
#include "sim/tangle.hpp"

namespace knot {
namespace {

using Figures = std::vector<pp::AcceptanceFigure>;
using Row = std::array<double, shape_count>;

/// The design's figures are for this seed, whichever one the game opens with.
constexpr std::uint32_t known_seed = 7;
/// Tunables may make a clock that runs for days.
constexpr int longest_round_ticks = 120 * ticks_per_second;
constexpr int most_hints = 100;

void add_boards(const World& world, Figures& figures) {
  for (int knot = 1; knot <= shape_count; ++knot) {
    const Shape& shape = shape_of_knot(world, knot);
    const Beads beads = tangle(shape, knot_seed(known_seed, knot));
    const auto add = [&](const char* name, double value, const Row& expected,
                         double tolerance = 0) {
      figures.push_back(
          {fmt::format("knot {}: {}", knot, name), value, expected[knot - 1], tolerance});
    };
    add("beads", shape.home.size(), {8, 11, 13, 15, 17});
    add("cords", shape.net.cords.size(), {12, 25, 30, 35, 40});
    add("clock, s", static_cast<double>(clock_limit(world.tuning, shape)) / ticks_per_second,
        {32, 34, 34, 34, 34});
    add("crossings at home", count_crossings(shape.net, shape.home), {});
    add("seed 7, crossings", count_crossings(shape.net, beads), {7, 12, 19, 22, 25});
    add("seed 7, bead 0, x", beads[0].x, {0.0441, 0.2493, 0.1068, -0.0251, -0.0711}, 1e-4);
    add("seed 7, bead 0, y", beads[0].y, {-0.7986, 0.3132, -0.3660, -0.0376, 0.4359}, 1e-4);
    add("seed 7, hints to solve", hints_to_solve(shape, beads, most_hints).value_or(-1),
        {1, 6, 4, 7, 8});
  }
}

void add_idle_round(const World& world, Figures& figures) {
  State state = start(world, known_seed);
  while (state.state != Mode::over && state.age < longest_round_ticks) {
    step(world, state, {});
  }
  figures.push_back({"seed 7, no input: steps until over", 1.0 * state.age, 3912});
  figures.push_back({"seed 7, no input: score", 1.0 * state.score, 0});
}

void add_hinted_round(const World& world, Figures& figures) {
  constexpr Row steps{24, 584, 1179, 1852, 2573};
  constexpr Row scores{310, 750, 1345, 2020, 2810};
  pp::Input hint;
  hint.apply(pp::Event::key_down(pp::Key::h));
  State state = start(world, known_seed);
  for (int knot = 1; knot <= shape_count; ++knot) {
    while (state.knots_tied < knot && state.phase != Phase::time_out &&
           state.age < longest_round_ticks) {
      step(world, state, hint);
    }
    const std::string name = fmt::format("seed 7, all hints: tie {}", knot);
    figures.push_back({name + ", step", 1.0 * state.age, steps[knot - 1]});
    figures.push_back({name + ", score", 1.0 * state.score, scores[knot - 1]});
  }
}

void add_attract_boards(const World& world, Figures& figures) {
  constexpr Row crossings{9, 15, 9, 12};
  constexpr Row moves{2, 6, 2, 5};
  std::uint32_t seed = known_seed + demo_seed_offset;
  for (int board = 0; board < 4; ++board) {
    const Shape& shape = shape_of_knot(world, 1 + board % 2);
    const Beads beads = demo_board(shape, seed);
    const std::string name = fmt::format("seed 7, attract board {}", board + 1);
    figures.push_back(
        {name + ": crossings", 1.0 * count_crossings(shape.net, beads), crossings[board]});
    figures.push_back({name + ": moves",
                       1.0 * hints_to_solve(shape, beads, most_hints).value_or(-1), moves[board]});
  }
}

}  // namespace

Figures acceptance(const World& world) {
  Figures figures;
  add_boards(world, figures);
  add_idle_round(world, figures);
  add_hinted_round(world, figures);
  add_attract_boards(world, figures);
  return figures;
}

}  // namespace knot
