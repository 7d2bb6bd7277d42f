#include "game.hpp"
#include "sim/controls.hpp"
#include "testing/faults.hpp"

namespace candle {
namespace {

using Bench = pp::CheckBench<Candle>;

TEST_CASE("each of the candle's structure rules can fail") {
  const pp::Faults<Bench> faults{
      {"calm-between-gusts",
       {"it must end 0.6 s before", [](Bench& b) { b.world.tuning.first_gust = 1e17; }}},
      {"tell-leaves-time-to-shield",
       {"the tell lasts 0.2 s", [](Bench& b) { b.world.tuning.tell = 0.2; }}},
      {"shielding-is-a-trade",
       {"must slow the walk", [](Bench& b) { b.world.tuning.shield_speed = 2; }}},
      {"every-round-ends", {"never dies", [](Bench& b) { b.world.tuning.shield_block = 1; }}},
  };
  pp::check_rules_can_fail(faults);
}

TEST_CASE("the sound button is in the top right corner") {
  for (const pp::Window window : {pp::Window{}, pp::Window{390, 844}}) {
    const auto [centre, side] = sound_button(window);
    const double gap = 0.03 * window.short_side();
    CHECK(distance(centre + pp::Vec2{side, -side} / 2, pp::Vec2{window.width - gap, gap}) < 1e-9);
  }
}

TEST_CASE("the candle's invariants name their faults") {
  const pp::Faults<Bench> faults{
      {"life-in-range", {"life is 101", [](Bench& b) { b.after.life = 101; }}},
      {"shield-in-range", {"shield is -0.5", [](Bench& b) { b.after.shield = -0.5; }}},
      {"score-is-whole-metres", {"the score is 3", [](Bench& b) { b.after.score = 3; }}},
      {"best-follows-score", {"best went from 9 to 0", [](Bench& b) { b.before.best = 9; }}},
      {"life-falls-only-in-gusts", {"to 99 in a calm", [](Bench& b) { b.after.life = 99; }}},
      {"dead-flame-stays-put", {"after going out", [](Bench& b) { b.before.life = 0; }}},
      {"gusts-are-told", {"without having had a tell", [](Bench& b) { b.after.blowing = true; }}},
      {"rounds-start-fresh",
       {"a round began with life 40",
        [](Bench& b) {
          ++b.after.seed;
          b.after.life = 40;
        }}},
  };
  pp::check_named_invariants_can_fail(faults);
}

}  // namespace
}  // namespace candle
