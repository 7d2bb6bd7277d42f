#include <map>

#include "game.hpp"
#include "testing/catch.hpp"
#include "testing/check_bench.hpp"

namespace aquaris {
namespace {

using Bench = pp::CheckBench<Aquaris>;

/// A way to break a check, and what it must then say.
struct Fault {
  std::string message;
  void (*spoil)(Bench&);
};

TEST_CASE("each of Aquaris's structure rules can fail") {
  const std::map<std::string, Fault> faults{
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
  const Bench sound;
  for (const pp::BoundChecks::Rule& rule : sound.checks().rules) {
    CAPTURE(rule.name);
    REQUIRE(faults.contains(rule.name));
    Bench bench;
    CHECK(bench.rule(rule.name).empty());
    faults.at(rule.name).spoil(bench);
    CHECK_THAT(bench.rule(rule.name), pp::contains(faults.at(rule.name).message));
  }
}

TEST_CASE("each of Aquaris's invariants can fail") {
  const std::map<std::string, Fault> faults{
      {"player-stays-inside", {"(9.5, 0)", [](Bench& b) { b.after.player.x = 9.5; }}},
      {"health-in-range", {"hp is 0", [](Bench& b) { b.after.hp = 0; }}},
      {"nobody-outruns-their-speed", {"the enemy 1", [](Bench& b) { b.after.enemy.x = 5; }}},
      {"harm-has-a-cause", {"from 100 to 90", [](Bench& b) { b.after.hp = 90; }}},
      {"only-death-revives-the-enemy", {"from 0 to 3", [](Bench& b) { b.before.enemy.hp = 0; }}},
      {"gem-and-win-are-kept", {"from 1 to 0", [](Bench& b) { b.before.gems = 1; }}},
      {"banner-marks-the-win", {"a win with 0 gems", [](Bench& b) { b.after.won = true; }}},
  };
  const Bench sound;
  for (const pp::BoundChecks::Invariant& invariant : sound.checks().invariants) {
    CAPTURE(invariant.name);
    REQUIRE(faults.contains(invariant.name));
    Bench bench;
    CHECK(bench.invariant(invariant.name).empty());
    faults.at(invariant.name).spoil(bench);
    CHECK_THAT(bench.invariant(invariant.name), pp::contains(faults.at(invariant.name).message));
  }
}

}  // namespace
}  // namespace aquaris
