#include "arena.hpp"
#include "checks/rules.hpp"

namespace bonemaze {
namespace {

/// A step in which a caster's circle lands on the hero, for a test to falsify.
struct ForgedStep {
  World world;
  State before;
  State after;

  ForgedStep() {
    Arena arena;
    arena.attacker({0, -4}, EnemyKind::caster);
    before = arena.run(landing_age(arena.state.threats[0]) - 1).state;
    after = arena.run(1).state;
  }

  /// Each broken invariant's name and message.
  std::string problems() {
    pp::BoundChecks bound;
    Checks checks(world, before, after, bound);
    declare_checks(checks);
    std::string all;
    for (const auto& invariant : bound.invariants) {
      if (const pp::Problem problem = invariant.problem()) {
        all += invariant.name + ": " + *problem + "\n";
      }
    }
    return all;
  }
};

TEST_CASE("each invariant of a fair fight fails on the fault that it is for") {
  ForgedStep step;
  REQUIRE(step.after.hp < step.before.hp);
  REQUIRE(step.problems().empty());
  std::string expected;
  SECTION("a shape turns") {
    step.after.threats[0].area.toward = {1, 0};
    expected = "announced-shape-never-moves: the circle of a hex moved or turned";
  }
  SECTION("an attacker turns") {
    step.before.enemies[0].activity = step.after.enemies[0].activity = Activity::windup;
    step.after.enemies[0].facing = {1, 0};
    expected = "attacker-holds-still: a caster moved or turned";
  }
  SECTION("the hero is outside") {
    step.after.hero.at = {3, 0};
    expected = "no-damage-outside-shape: the hero was hurt at (3.00, 0.00)";
  }
  SECTION("the blow is early") {
    step.after.threats[0].age = 90;
    expected = "no-damage-in-wind-up: a hex did damage during its wind-up, 0.75 s";
  }
  SECTION("the hero is rolling") {
    step.after.hero.action = Action::roll;
    expected = "no-damage-in-roll";
  }
  SECTION("recovery is cut short") {
    begin(step.before.enemies[0], Activity::recovery, 1);
    begin(step.after.enemies[0], Activity::windup, 1);
    expected = "recovery-before-aiming: a caster aimed again";
  }
  CHECK_THAT(step.problems(), contains(expected));
}

TEST_CASE("choosing a hero with less health is not a wound") {
  Play play({.start = false});
  play.tap(Key::enter).tap(Key::left).tap(Key::enter);
  CHECK(play.state().hero.kind == HeroKind::mage);
  CHECK(play.state().hp < figures(play.world().tuning, HeroKind::knight).hp);
}

TEST_CASE("each other invariant fails on the fault that it is for") {
  ForgedStep step;
  State& after = step.after;
  std::string expected;
  SECTION("the hero is in a wall") {
    after.hero.at.x = room_half.x;
    expected = "nobody-leaves-the-room: the hero";
  }
  SECTION("an enemy is beyond a wall") {
    after.enemies[0].at.y = -9;
    expected = "nobody-leaves-the-room: a caster";
  }
  SECTION("the doors open early") {
    after.doors_open = true;
    expected = "doors-open-only-when-empty: the doors are open with 1 enemies";
  }
  SECTION("a closed door is passed") {
    go_through(step.world.tuning, after, after.doors[0]);
    expected = "rooms-are-left-by-doors";
  }
  SECTION("debt") {
    after.gold = -1;
    expected = "gold-never-negative: gold is -1";
  }
  SECTION("too much health") {
    after.hp = after.max_hp + 1;
    expected = "health-in-range";
  }
  SECTION("a fourth stack") {
    after.relics[index_of(Relic::fang)] = 4;
    expected = "relics-within-cap: the hero has 4 stacks of fang";
  }
  SECTION("a spawn in an obstacle") {
    after.layout = Layout::pair;
    after.enemies.push_back({.id = 99, .at = obstacles_in(Layout::pair)[0].at});
    expected = "spawns-are-clear: a swordsman spawns in a wall or obstacle";
  }
  CHECK_THAT(step.problems(), contains(expected));
}

std::string findings_of(std::string_view name, const std::vector<pp::Tune>& tunes) {
  Play play({.tunes = tunes});
  pp::Findings findings;
  for (const auto& rule : play.instance().checks().rules) {
    for (std::uint32_t seed = 0; seed < 3 && rule.name == name; ++seed) {
      rule.run(seed, findings);
    }
  }
  return findings.all().empty() ? "" : findings.all()[0].message;
}

TEST_CASE("each structure rule fails under a bad tuning") {
  CHECK_THAT(findings_of("attacks-are-announced", {{"moves[0].windup", "0.5"}}),
             contains("slash is announced for 0.5 s"));
  CHECK_THAT(findings_of("bosses-have-phases", {{"enemies[11].phase_shares[0]", "0"}}),
             contains("the witch's phases"));
  CHECK_THAT(findings_of("nothing-spawns-in-a-wall-or-on-the-hero", {{"spawn_clearance", "0"}}),
             contains("spawns on the hero"));
  CHECK_THAT(
      findings_of("nothing-spawns-in-a-wall-or-on-the-hero", {{"floors[1].wave_budget", "0"}}),
      contains("floor 2: a wave of room 1 is empty"));
}

TEST_CASE("a floor without its rewards is named") {
  using enum Reward;
  CHECK_FALSE(bad_path(std::array{entrance, relic, shop, elite, relic, healing, boss}));
  CHECK_THAT(*bad_path(std::array{entrance, relic, gold, elite, relic, healing, boss}),
             contains("no shop room"));
  CHECK_THAT(*bad_path(std::array{entrance, relic, shop, relic, relic, healing, boss}),
             contains("3 relic room"));
  CHECK_THAT(*bad_path(std::array{entrance, relic, shop, relic, healing, boss}),
             contains("five rooms and a boss"));
  CHECK_THAT(*bad_doors(std::array{relic, shop, relic}), contains("the same door twice"));
}

}  // namespace
}  // namespace bonemaze
