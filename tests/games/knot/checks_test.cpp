#include "game.hpp"
#include "player.hpp"
#include "sim/tie.hpp"
#include "testing/faults.hpp"

namespace knot {
namespace {

struct Bench : pp::CheckBench<Knot> {
  Bench() : CheckBench({}, 7) {}

  void go_into_tie(int ticks) {
    after.beads = world.shapes[0].home;
    for (int tick = 0; tick <= ticks; ++tick) {
      before = after;
      step(world, after, {});
    }
  }
};

void make_dorae_impossible(Bench& bench) {
  for (const auto& [from, to] : {std::pair{0, 2}, {1, 3}, {4, 6}, {5, 7}}) {
    join(bench.world.shapes[0].net, {from, to, {}});
  }
  bench.world.shapes[0].range = {0, 99};
}

void demand_an_untangled_start(Bench& bench) {
  make_dorae_impossible(bench);
  bench.world.shapes[0].range = {0, 0};
}

pp::Faults<Bench> rule_faults() {
  return {
      {"homes-are-solutions", {"crossings at home", make_dorae_impossible}},
      {"homes-fit-the-board",
       {"knot 1 has a home at (0.900", [](Bench& b) { b.world.shapes[0].home[4].x = 0.9; }}},
      {"clock-allows-a-solution",
       {"knot 5 allows 16.0 s", [](Bench& b) { b.world.tuning.time_cap = 16; }}},
      {"knots-start-in-range", {"outside 0 to 0", demand_an_untangled_start}},
      {"first-hint-scores",
       {"scores 0",
        [](Bench& b) {
          b.world.tuning = {.points_per_cross = 0, .solve_bonus_per_level = 0, .second_bonus = 0};
        }}},
      {"hints-solve-the-knot", {"do not solve knot 1", make_dorae_impossible}},
      {"demo-opens-on-a-short-plan", {"over 6 moves", make_dorae_impossible}},
  };
}

pp::Faults<Bench> invariant_faults() {
  return {
      {"beads-in-range", {"bead 2 is at (0.96", [](Bench& b) { b.after.beads[2].x = 0.96; }}},
      {"beads-match-the-knot", {"knot 2 has 8 beads", [](Bench& b) { b.after.knot = 2; }}},
      {"hands-are-on-beads", {"bead 8 is held", [](Bench& b) { b.after.held = 8; }}},
      {"clock-in-range", {"outside 0 to 3840", [](Bench& b) { b.after.clock = 3841; }}},
      {"count-matches-beads", {"but there are 7", [](Bench& b) { b.after.crossings = 6; }}},
      {"zero-starts-the-tie", {"did not begin at 0", [](Bench& b) { b.after.crossings = 0; }}},
      {"score-is-earned", {"to 10, not to 0", [](Bench& b) { b.after.score = 10; }}},
      {"best-follows-score", {"from 50 to 0", [](Bench& b) { b.before.best = 50; }}},
      {"clock-runs-down", {"from 3840 to 3840", [](Bench& b) { ++b.after.clock; }}},
      {"pauses-run-on",
       {"from step 8 to step 8",
        [](Bench& b) {
          b.go_into_tie(9);
          --b.after.phase_ticks;
        }}},
      {"pauses-ignore-input",
       {"a hint or a bead was taken",
        [](Bench& b) {
          b.go_into_tie(9);
          ++b.after.grabs;
        }}},
      {"tie-ends-at-home",
       {"not at home 228 steps",
        [](Bench& b) {
          b.go_into_tie(tie::tighten.to);
          b.after.beads[0].x += 1e-12;
        }}},
      {"rounds-start-fresh", {"of seed 7", [](Bench& b) { b.before.state = Mode::over; }}},
  };
}

}  // namespace

TEST_CASE("every structure rule holds, and fails when its fault is planted") {
  pp::check_rules_can_fail(rule_faults());
}

TEST_CASE("an invariant holds, and fails when its fault is planted") {
  pp::check_named_invariants_can_fail(invariant_faults());
}

TEST_CASE("nothing that must happen sometimes happens by itself") {
  const Bench bench;
  for (const auto& sometimes : bench.checks().sometimes) {
    INFO(sometimes.name);
    CHECK_FALSE(sometimes.happened());
  }
}

TEST_CASE("monkeys aim at both buttons and every bead") {
  const Bench bench;
  const pp::Window window{390, 844};
  const std::vector<Vec2> targets = bench.checks().pointer_targets(window);
  REQUIRE(targets.size() == 10);
  CHECK(covers(hint_button(window), targets[0]));
  CHECK(covers(sound_button(window), targets[1]));
  CHECK(bead_under(bench.after.beads, targets[9], window) == 7);
}

TEST_CASE("cheats and tunables refuse what makes no sense") {
  Play demo({.start = false});
  CHECK_THROWS_WITH(cheat(demo, "knot", {"3"}), pp::contains("needs a round in play"));
  Play play;
  CHECK_THROWS_AS(cheat(play, "clock", {"33"}), pp::BadInput);
  CHECK_THROWS_WITH(cheat(start_tie(play), "solve"), pp::contains("needs a running clock"));
  CHECK_THROWS_WITH(Play({.tunes = {{"hintCost", "-1"}}}),
                    pp::contains("hint_cost must be from 0"));
  CHECK(Play({.tunes = {{"timeBase", "1"}}}).state().clock == 21 * 120);
}

}  // namespace knot
