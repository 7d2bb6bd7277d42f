#include <fmt/core.h>

#include "checks/checks.hpp"
#include "sim/controls.hpp"

namespace candle {
namespace {

using pp::Problem;

Problem life_in_range(const World& world, const State& state) {
  if (state.life < 0 || state.life > world.tuning.flame_max) {
    return fmt::format("life is {}, outside 0 to {}", state.life, world.tuning.flame_max);
  }
  return {};
}

Problem shield_in_range(const World& /*world*/, const State& state) {
  if (state.shield < 0 || state.shield > 1) {
    return fmt::format("shield is {}, outside 0 to 1", state.shield);
  }
  return {};
}

Problem score_is_whole_metres(const World& /*world*/, const State& /*before*/, const State& after) {
  const double expected = after.state == Mode::demo ? 0 : std::floor(after.distance);
  if (after.score != expected && !flame_is_out(after)) {
    return fmt::format("the score is {} at {} m; it should be {}", after.score, after.distance,
                       expected);
  }
  return {};
}

Problem best_follows_score(const World& /*world*/, const State& before, const State& after) {
  const int expected = flame_is_out(before) && same_round(before, after)
                           ? before.best
                           : std::max(before.best, after.score);
  if (after.best != expected) {
    return fmt::format("best went from {} to {} at score {}", before.best, after.best, after.score);
  }
  return {};
}

Problem life_falls_only_in_gusts(const World& /*world*/, const State& before, const State& after) {
  if (same_round(before, after) && after.life < before.life && !after.blowing) {
    return fmt::format("life fell from {} to {} in a calm", before.life, after.life);
  }
  return {};
}

Problem dead_flame_stays_put(const World& /*world*/, const State& before, const State& after) {
  if (same_round(before, after) && flame_is_out(before) &&
      (after.life != before.life || after.distance != before.distance)) {
    return fmt::format("after going out, life is {} and the distance went from {} to {}",
                       after.life, before.distance, after.distance);
  }
  return {};
}

Problem gusts_are_told(const World& /*world*/, const State& state) {
  if (state.blowing && !state.gust.told) {
    return fmt::format("gust {} blows without having had a tell", state.gust.number);
  }
  return {};
}

Problem rounds_start_fresh(const World& world, const State& before, const State& after) {
  if (same_round(before, after)) {
    return {};
  }
  // A round's first tick is played at once, so it shows one step's worth of change.
  const bool fresh = after.round_ticks <= 1 && after.out_ticks == 0 && after.gust.number <= 1 &&
                     after.blink_until == 0 && after.shield <= tick_seconds / shield_ramp_seconds &&
                     after.distance <= tick_seconds * std::max(world.tuning.walk_speed,
                                                               world.tuning.shield_speed) &&
                     (after.blowing || after.life == world.tuning.flame_max);
  if (!fresh) {
    return fmt::format("a round began with life {}, shield {}, {} m and gust {}", after.life,
                       after.shield, after.distance, after.gust.number);
  }
  return {};
}

}  // namespace

void declare_invariants(Checks& checks) {
  checks.invariant("life-in-range", life_in_range);
  checks.invariant("shield-in-range", shield_in_range);
  checks.invariant("score-is-whole-metres", score_is_whole_metres);
  checks.invariant("best-follows-score", best_follows_score);
  checks.invariant("life-falls-only-in-gusts", life_falls_only_in_gusts);
  checks.invariant("dead-flame-stays-put", dead_flame_stays_put);
  checks.invariant("gusts-are-told", gusts_are_told);
  checks.invariant("rounds-start-fresh", rounds_start_fresh);

  checks.sometimes("flame-blinks", [](const World&, const State& state) { return state.blinking; });
  checks.sometimes("round-ends",
                   [](const World&, const State& state) { return state.state == Mode::over; });
  checks.sometimes("round-is-retried", [](const World&, const State& before, const State& after) {
    return before.state == Mode::over && after.state == Mode::play;
  });
  checks.sometimes("tell-overlaps-gust", [](const World&, const State& state) {
    return state.blowing && state.next_gust.told;
  });

  checks.pointer_targets([](const World&, const State&, pp::Window window) {
    return std::vector{sound_button(window).centre};
  });
}

}  // namespace candle
