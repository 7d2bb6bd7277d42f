#include "arena.hpp"

namespace bonemaze {
namespace {

constexpr int whole = Arena::dummy_hp;

TEST_CASE("the knight's third blow is the heavy one, and none strikes behind him") {
  Arena arena;
  const Enemy& ahead = arena.dummy({0, -1.2});
  const Enemy& behind = arena.dummy({0, 1.5});
  const int blow = figures(arena.tuning, HeroKind::knight).damage;
  CHECK(arena.next_damage(ahead) == blow);
  CHECK(arena.next_damage(ahead) == blow);
  CHECK(arena.next_damage(ahead) == rounded(blow * arena.tuning.finisher_damage));
  CHECK(arena.next_damage(ahead) == blow);
  CHECK(behind.hp == whole);
}

TEST_CASE("the barbarian's axe strikes all round, as far as it reaches") {
  Arena arena(HeroKind::barbarian);
  const Enemy& ahead = arena.dummy({0, -1.2});
  const Enemy& behind = arena.dummy({0, 1.8});
  const Enemy& far = arena.dummy({3.5, 0});
  CHECK(arena.next_damage(ahead) == figures(arena.tuning, HeroKind::barbarian).damage);
  CHECK(behind.hp == ahead.hp);
  CHECK(far.hp == whole);
}

TEST_CASE("the rogue does double damage from behind, and her skill takes her there") {
  Arena arena(HeroKind::rogue);
  const Enemy& enemy = arena.dummy({0, -1.2});
  const int from_the_front = arena.next_damage(enemy);
  arena.run(1, {.skill = true});
  CHECK(arena.state.hero.at.y < enemy.at.y);
  CHECK(arena.next_damage(enemy) == 2 * from_the_front);
}

TEST_CASE("the rogue keeps her skill when there is no one to step behind") {
  Arena arena(HeroKind::rogue);
  CHECK(arena.run(1, {.skill = true}).state.hero.skill_wait == 0);
}

TEST_CASE("the mage's bolt flies to the nearest enemy and stops there") {
  Arena arena(HeroKind::mage);
  const Enemy& far = arena.dummy({5, 0});
  const Enemy& near = arena.dummy({4, 0});
  arena.until([&] { return !arena.state.bolts.empty(); });
  CHECK(near.hp == whole);
  CHECK(arena.next_damage(near) == figures(arena.tuning, HeroKind::mage).damage);
  CHECK(arena.state.bolts.empty());
  CHECK(far.hp == whole);
}

TEST_CASE("a skill damages and interrupts what it reaches, then cools down") {
  const HeroKind hero = GENERATE(HeroKind::knight, HeroKind::barbarian, HeroKind::mage);
  Arena arena(hero);
  const Enemy& enemy = arena.attacker({3.2, 0}, EnemyKind::archer);
  arena.run(1, {.skill = true});
  CHECK(arena.next_damage(enemy) == figures(arena.tuning, hero).skill_damage);
  CHECK(enemy.activity == Activity::stunned);
  CHECK(arena.state.threats.empty());
  CHECK((arena.state.hero.at.x > 1) == (hero != HeroKind::mage));
  arena.run_seconds(1).run(1, {.skill = true});
  CHECK(arena.state.hero.action != Action::skill);
}

TEST_CASE("a roll passes through a blow that would have landed") {
  const bool rolls = GENERATE(false, true);
  Arena arena;
  // Rolling into the wall keeps the hero inside the circle.
  arena.state.hero.at = {room_half.x - hero_radius, 0};
  arena.attacker({0, 0}, EnemyKind::caster);
  arena.run(landing_age(arena.state.threats[0]) - 10);
  arena.run(10, {.steer = {1, 0}, .roll = rolls});
  REQUIRE(covers(arena.state.threats[0].area, arena.state.hero.at));
  CHECK(arena.harm() == (rolls ? 0 : figures(arena.tuning, Move::hex).damage));
}

TEST_CASE("a roll covers its distance and then has to cool down") {
  Arena arena;
  arena.run(1, {.steer = {1, 0}, .roll = true}).run_seconds(0.5);
  CHECK(arena.state.hero.at.x == about(arena.tuning.roll_distance, 1e-9));
  CHECK(arena.run(1, {.roll = true}).state.hero.action == Action::ready);
  CHECK(arena.run_seconds(0.6).run(1, {.roll = true}).state.hero.action == Action::roll);
}

TEST_CASE("shapes cover exactly what they show") {
  const Area fan{Shape::fan, {}, {1, 0}, 2, pp::radians(90)};
  CHECK(covers(fan, {1, 0.99}));
  CHECK_FALSE(covers(fan, {1, 1.01}));
  CHECK_FALSE(covers(fan, {2.01, 0}));
  const Area lane{Shape::lane, {}, {0, 1}, 5, 1};
  CHECK(covers(lane, {0.49, 4.99}));
  CHECK_FALSE(covers(lane, {0.51, 2}));
  CHECK_FALSE(covers(lane, {0, -0.01}));
  CHECK_FALSE(covers(lane, {0, 5.01}));
  const Area circle{Shape::circle, {1, 1}, {0, 1}, 2, 0};
  CHECK(covers(circle, {1, -0.99}));
  CHECK_FALSE(covers(circle, {1, -1.01}));
}

TEST_CASE("every attack hurts a hero who stands still, and only after its warning") {
  for (const Move move : every<Move>()) {
    const World world;
    if (figures(world.tuning, move).delivery == Delivery::summons) {
      continue;
    }
    CAPTURE(spelling(move));
    Play play({.seed = dodge_seed(move)});
    play.until([](const State& state) { return state.hp < state.max_hp; }, ticks(2));
    CHECK(play.seconds() > 0.6);
    CHECK(play.state().max_hp - play.state().hp == figures(world.tuning, move).damage);
  }
}

TEST_CASE("a shield bearer blocks from the front but not from behind") {
  const bool facing = GENERATE(true, false);
  Arena arena;
  Enemy& bearer = arena.dummy({0, -1.2}, EnemyKind::shield_bearer);
  bearer.activity = Activity::windup;
  bearer.facing = {0, facing ? 1.0 : -1.0};
  const int blow = figures(arena.tuning, HeroKind::knight).damage;
  CHECK(arena.next_damage(bearer) ==
        (facing ? rounded(blow * arena.tuning.shield_lets_through) : blow));
}

TEST_CASE("a bomber's blast kills it and hurts its friends") {
  Arena arena;
  const Enemy& bystander = arena.dummy({5, 1});
  arena.attacker({5, 0}, EnemyKind::bomber);
  CHECK(arena.next_damage(bystander) == arena.tuning.blast_damage_to_enemies);
  CHECK(arena.state.enemies.size() == 1);
}

TEST_CASE("a charger runs the length of its lane") {
  Arena arena;
  const Enemy& charger = arena.attacker({-5, 0}, EnemyKind::charger);
  arena.until([&] { return charger.activity == Activity::recovery; }, {.steer = {0, 1}});
  CHECK(charger.at.x == about(-5 + 8 - radius_of(arena.tuning, charger), 1e-6));
  CHECK(arena.harm() == 0);
}

TEST_CASE("a summoner raises a swarm that is worth nothing") {
  Arena arena;
  arena.attacker({6, 4}, EnemyKind::summoner);
  arena.until([&] { return arena.state.enemies.size() > 1; });
  CHECK(arena.state.enemies[1].kind == EnemyKind::swarm);
  arena.state.enemies[1].hp = 0;
  arena.run(1);
  CHECK(arena.state.coins.empty());
  CHECK(arena.state.score == 0);
}

TEST_CASE("a boss changes phase at its set shares of health") {
  const int floor = GENERATE(1, 2, 3);
  Play play;
  cheat(play, "goto " + std::to_string(floor) + " 7");
  const Enemy& boss = play.state().enemies[0];
  int phase = 1;
  for (const double share : figures(play.world().tuning, boss.kind).phase_shares) {
    if (share > 0) {
      cheat(play, "boss-hp " + std::to_string(share + 0.002));
      CHECK(play.wait(1).state().enemies[0].phase == phase);
      cheat(play, "boss-hp " + std::to_string(share - 0.002));
      CHECK(play.wait(1).state().enemies[0].phase == ++phase);
      CHECK(boss.activity == Activity::roaring);
    }
  }
  CHECK(phase == (floor == 3 ? 3 : 2));
}

/// What a hero with some stacks of a relic does to a dummy in ten seconds.
int damage_with(Relic relic, int count, Vec2 at = {0, -1.2}) {
  Arena arena;
  const Enemy& enemy = arena.give(relic, count).dummy(at);
  arena.run_seconds(10);
  return whole - enemy.hp;
}

TEST_CASE("relics that add damage add more with each stack") {
  const Relic relic =
      GENERATE(Relic::whetstone, Relic::quicksilver, Relic::ember, Relic::guardian_skull);
  CAPTURE(spelling(relic));
  for (int count = 1; count <= most_stacks; ++count) {
    CHECK(damage_with(relic, count) > damage_with(relic, count - 1));
  }
}

TEST_CASE("relics that change a figure") {
  Arena arena;
  const RelicFigures& relics = arena.tuning.relics;
  const HeroFigures& knight = figures(arena.tuning, HeroKind::knight);
  SECTION("boots") {
    arena.give(Relic::boots, 2).run_seconds(1, {.steer = {1, 0}});
    CHECK(arena.state.hero.at.x == about(knight.speed * (1 + 2 * relics.boots_speed), 1e-6));
  }
  SECTION("heart") {
    CHECK(arena.give(Relic::heart, 2).state.hp == knight.hp + 2 * relics.heart_hp);
    CHECK(arena.harm() == 0);
  }
  SECTION("plate") {
    hurt_hero(arena.tuning, arena.give(Relic::plate, 2).state, 50, 0);
    CHECK(arena.harm() == rounded(50 * (1 - 2 * relics.plate_block)));
  }
  SECTION("long haft") {
    CHECK(damage_with(Relic::long_haft, 0, {0, -2.1}) == 0);
    CHECK(damage_with(Relic::long_haft, 1, {0, -2.1}) > 0);
  }
  SECTION("hourglass") {
    arena.give(Relic::hourglass).run(1, {.skill = true});
    CHECK(arena.state.hero.skill_wait ==
          ticks(knight.skill_cooldown / (1 + relics.hourglass_haste)));
  }
  SECTION("lucky coin") {
    drop_gold(arena.state, {}, 40);
    CHECK(arena.give(Relic::lucky_coin, 2).run_seconds(1).state.gold == 80);
  }
}

TEST_CASE("relics that change what a blow does") {
  Arena arena;
  const RelicFigures& relics = arena.tuning.relics;
  Enemy& enemy = arena.dummy({0, -1.2});
  SECTION("icicle") {
    arena.give(Relic::icicle).next_damage(enemy);
    enemy.at = {0, -4.5};
    enemy.activity = Activity::chasing;
    arena.run_seconds(0.5);
    const double speed = figures(arena.tuning, enemy.kind).speed * (1 - relics.icicle_slow);
    CHECK(enemy.at.y == about(-4.5 + 0.5 * speed, 1e-6));
  }
  SECTION("storm") {
    CHECK(arena.give(Relic::storm).next_damage(arena.dummy({3, -3})) == relics.storm_damage);
    CHECK(arena.state.hero.blows == relics.storm_every);
  }
  SECTION("scythe") {
    enemy.hp = whole / 10 + 5;
    arena.give(Relic::scythe).run_seconds(0.3);
    CHECK(arena.state.enemies.empty());
  }
  SECTION("ribbon") {
    enemy.at = {0, -4.4};
    arena.give(Relic::ribbon).run(1, {.roll = true});
    const int first = arena.next_damage(enemy);
    CHECK(first == 2 * arena.next_damage(enemy));
  }
  SECTION("spiked cloak") {
    arena.give(Relic::spiked_cloak).run(1, {.roll = true}).run_seconds(0.3);
    CHECK(enemy.hp == whole - relics.spiked_cloak_damage);
  }
}

TEST_CASE("relics that answer a kill or a wound") {
  Arena arena;
  const RelicFigures& relics = arena.tuning.relics;
  const Enemy& enemy = arena.dummy({4, 0});
  SECTION("fang") {
    arena.state.hp = 10;
    for (int kill = 0; kill < relics.fang_every; ++kill) {
      arena.dummy({-4, 0}, EnemyKind::swarm, 0);
    }
    CHECK(arena.give(Relic::fang, 2).run(1).state.hp == 10 + 2 * relics.fang_heal);
  }
  SECTION("powder keg") {
    arena.give(Relic::powder_keg).dummy({5, 0}, EnemyKind::swarm, 0);
    CHECK(arena.next_damage(enemy) == relics.powder_keg_damage);
  }
  SECTION("thorns") {
    hurt_hero(arena.tuning, arena.give(Relic::thorns).state, 5, enemy.id);
    CHECK(enemy.hp == whole - relics.thorns_damage);
  }
  SECTION("phoenix") {
    hurt_hero(arena.tuning, arena.give(Relic::phoenix).state, 999, enemy.id);
    CHECK(arena.state.hp == rounded(arena.state.max_hp * relics.phoenix_share));
    hurt_hero(arena.tuning, arena.run_seconds(1).state, 999, enemy.id);
    CHECK(arena.state.hp == 0);
  }
  SECTION("ward") {
    hurt_hero(arena.tuning, arena.give(Relic::ward).state, 5, enemy.id);
    CHECK(arena.harm() == 0);
    hurt_hero(arena.tuning, arena.run_seconds(1).state, 5, enemy.id);
    CHECK(arena.harm() == 5);
    go_through(arena.tuning, arena.state, Reward::relic);
    CHECK(arena.state.hero.wards == 1);
  }
}

TEST_CASE("a relic stacks three times, and is then no longer offered") {
  Arena arena;
  for (const Relic relic : every<Relic>()) {
    if (relic < Relic::scythe) {
      CHECK(stacks(arena.give(relic, 4).state, relic) == 3);
    }
  }
  furnish_room(arena.tuning, arena.state, Reward::shop);
  CHECK(arena.state.prizes[0].relic >= Relic::scythe);
  CHECK(arena.state.prizes[2].relic >= Relic::scythe);
}

}  // namespace
}  // namespace bonemaze
