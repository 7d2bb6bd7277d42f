#include "game.hpp"
#include "testing/faults.hpp"

namespace aquaris {
namespace {

using Bench = pp::CheckBench<Aquaris>;

TEST_CASE("each of Aquaris's structure rules can fail") {
  const pp::Faults<Bench> faults{
      {"starts-inside-the-world",
       {"the gem starts at (-12, 4)", [](Bench& b) { b.world.tuning.gem_x = -12; }}},
      {"shots-cannot-step-over",
       {"step over", [](Bench& b) { b.world.tuning.shot_speed = 280 * 32; }}},
      {"every-shot-has-room",
       {"96 shots", [](Bench& b) { b.world.tuning.shot_cooldown_ticks = 1; }}},
      {"opens-in-peace", {"chases at once", [](Bench& b) { b.world.tuning.enemy_x = 2; }}},
      {"enemy-is-a-fair-threat",
       {"cannot be outrun", [](Bench& b) { b.world.tuning.enemy_speed = 130; }}},
  };
  pp::check_rules_can_fail(faults);
}

TEST_CASE("Aquaris's invariants name their faults") {
  const pp::Faults<Bench> faults{
      {"player-stays-inside", {"(9.5, 0)", [](Bench& b) { b.after.player.x = 9.5; }}},
      {"health-in-range", {"hp is 0", [](Bench& b) { b.after.hp = 0; }}},
      {"nobody-outruns-their-speed", {"the enemy 1", [](Bench& b) { b.after.enemy.x = 5; }}},
      {"harm-has-a-cause", {"from 100 to 90", [](Bench& b) { b.after.hp = 90; }}},
      {"only-death-revives-the-enemy", {"from 0 to 3", [](Bench& b) { b.before.enemy.hp = 0; }}},
      {"gem-and-win-are-kept", {"from 1 to 0", [](Bench& b) { b.before.gems = 1; }}},
      {"banner-marks-the-win", {"a win with 0 gems", [](Bench& b) { b.after.won = true; }}},
  };
  pp::check_named_invariants_can_fail(faults);
}

}  // namespace
}  // namespace aquaris
