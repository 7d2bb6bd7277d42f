#include <ctime>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "arena.hpp"
#include "sim/waves.hpp"

namespace bonemaze {
namespace {

void stand_at(Arena& arena, const Prize& prize) {
  arena.state.hero.at = prize.at + Vec2{0, 1};
  arena.run_seconds(1);
}

Arena& cleared(Arena& arena, Reward reward) {
  furnish_room(arena.tuning, arena.state, reward);
  arena.state.waves_left = 0;
  return arena.run(1);
}

TEST_CASE("standing at a pedestal buys what is on it, at the floor's price") {
  const int floor = GENERATE(1, 2, 3);
  Arena arena;
  State& state = arena.state;
  state.floor = floor;
  const Prize& ware = cleared(arena, Reward::shop).state.prizes[0];
  const int price = arena.tuning.floors[floor - 1].relic_price;
  state.gold = price - 1;
  stand_at(arena, ware);
  CHECK_FALSE(ware.taken);

  state.gold = price + 7;
  arena.run_seconds(0.6, {.steer = {0, -0.1}});
  CHECK_FALSE(ware.taken);
  stand_at(arena, ware);
  CHECK(stacks(state, ware.relic) == 1);
  CHECK(state.gold == 7);
  CHECK_FALSE(state.prizes[2].taken);
}

TEST_CASE("a potion is not sold to a hero in full health") {
  Arena arena;
  const Prize& potion = cleared(arena, Reward::shop).state.prizes[1];
  arena.state.gold = 100;
  stand_at(arena, potion);
  CHECK(arena.state.gold == 100);
  arena.state.hp = 1;
  stand_at(arena, potion);
  CHECK(arena.state.gold == 100 - arena.tuning.floors[0].potion_price);
  CHECK(arena.state.hp == 1 + rounded(arena.state.max_hp * arena.tuning.potion_heal));
}

TEST_CASE("each door leads to its reward") {
  Arena arena;
  State& state = arena.state;
  const auto relics_held = [&] {
    return std::accumulate(state.relics.begin(), state.relics.end(), 0);
  };
  SECTION("one relic of those on offer") {
    stand_at(arena, cleared(arena, Reward::relic).state.prizes[0]);
    stand_at(arena, state.prizes[1]);
    CHECK(relics_held() == 1);
  }
  SECTION("healing") {
    state.hp = 1;
    stand_at(arena, cleared(arena, Reward::healing).state.prizes[0]);
    CHECK(state.hp == 1 + rounded(state.max_hp * arena.tuning.fountain_heal));
  }
  SECTION("gold, picked up by walking near") {
    CHECK(cleared(arena, Reward::gold).state.gold == 0);
    state.hero.at = pedestal_places[1];
    CHECK(arena.run_seconds(1).state.gold == arena.tuning.floors[0].hoard);
  }
  SECTION("a chest") {
    stand_at(arena, cleared(arena, Reward::chest).state.prizes[0]);
    CHECK(relics_held() == 1);
    CHECK(state.gold > 0);
  }
  SECTION("an elite in the last wave") {
    furnish_room(arena.tuning, state, Reward::elite);
    state.waves_left = 1;
    raise_wave(arena.tuning, state);
    CHECK_FALSE(is_common(state.enemies[0].kind));
  }
}

TEST_CASE("a closed door holds, and an open one leads on") {
  Arena arena;
  arena.state.hero.at = {0, -4};
  CHECK(arena.run_seconds(2, {.steer = {0, -1}}).state.room == 1);
  const Reward behind = arena.state.doors[1];
  arena.state.waves_left = 0;
  arena.until([&] { return arena.state.room == 2; }, {.steer = {0, -1}});
  CHECK(arena.state.reward == behind);
}

TEST_CASE("the screens lead from the title to a run, its result and the next run") {
  Play play({.start = false});
  play.wait_seconds(20);
  CHECK(play.state().state == Mode::demo);
  CHECK(play.state().kills > 0);
  CHECK(play.tap(Key::space).state().screen == Screen::heroes);
  play.tap(Key::left).tap(Key::enter);
  CHECK(play.state().state == Mode::play);
  CHECK(play.state().hero.kind == HeroKind::mage);
  CHECK(play.state().kills == 0);

  play.set("hp", "0").until([](const State& state) { return state.state == Mode::over; });
  CHECK(play.tap(Key::space).state().screen == Screen::result);
  play.wait_seconds(1).tap(Key::space);
  const Vec2 card = hero_card({}, HeroKind::rogue).centre;
  for (int press = 0; press < 2; ++press) {
    CHECK(play.state().screen == Screen::heroes);
    play.send(pp::Event::pointer_down(card)).send(pp::Event::pointer_up()).wait(1);
  }
  CHECK(play.state().hero.kind == HeroKind::rogue);
  CHECK(play.state().seed == 2);
}

TEST_CASE("killing the third boss wins") {
  Play play;
  cheat(play, "goto 3 7");
  cheat(play, "boss-hp 0");
  play.wait_seconds(2);
  CHECK(play.state().screen == Screen::victory);
  CHECK(play.state().state == Mode::over);
}

TEST_CASE("a drag steers while another finger rolls, in both window shapes") {
  const pp::Window window = GENERATE(pp::Window{1280, 720}, pp::Window{360, 640});
  Play play({.window = window});
  play.send(pp::Event::pointer_down({100, 300}, 1)).send(pp::Event::pointer_move({20, 300}, 1));
  CHECK(play.wait(30).state().hero.at.x < -1);
  play.send(pp::Event::pointer_down(roll_button(window).centre, 2));
  CHECK(play.wait(1).state().hero.action == Action::roll);
  play.wait(60).send(pp::Event::pointer_down(skill_button(window).centre, 3));
  CHECK(play.wait(1).state().hero.action == Action::skill);
}

TEST_CASE("a pause stops the clock until it is ended") {
  Play play;
  CHECK(play.wait(5).tap(Key::escape).wait(50).state().clock == 5);
  CHECK(play.tap(Key::enter).wait(5).state().clock == 10);
  CHECK(play.tap(Key::p).tap(Key::right).tap(Key::enter).state().seed == 2);
  CHECK(play.tap(Key::p).tap(Key::right).tap(Key::right).tap(Key::enter).state().screen ==
        Screen::heroes);
  CHECK_FALSE(play.state().progress.run.exists);
}

TEST_CASE("the stick follows the finger, so that turning back turns the hero") {
  Play play({.window = {390, 844}});
  play.send(pp::Event::pointer_down({100, 500}, 1)).send(pp::Event::pointer_move({220, 500}, 1));
  const double x = play.wait(20).state().hero.at.x;
  CHECK(play.send(pp::Event::pointer_move({150, 500}, 1)).wait(10).state().hero.at.x < x);
}

TEST_CASE("a saved run goes on in its room, with what was bought there") {
  Play play({.seed = 9, .stage = stage_of(HeroKind::mage)});
  cheat(play, "goto 2 3");
  cheat(play, "enter shop");
  cheat(play, "gold 500");
  const State left = play.set("hero.at.x", "-2.6").set("hero.at.y", "1.9").wait(200).state();
  REQUIRE(left.gold < 500);
  State state = init(play.world(), 4);
  state.progress = left.progress;
  pp::Input press;
  press.apply(pp::Event::key_down(Key::enter));
  step(play.world(), state, press);
  CHECK(state.paused);
  CHECK(std::tuple(state.seed, depth(state), state.gold, state.hp, state.relics, state.layout) ==
        std::tuple(left.seed, depth(left), left.gold, left.hp, left.relics, left.layout));
  CHECK(state.hero.kind == HeroKind::mage);
  CHECK(std::ranges::equal(state.doors, left.doors));
  CHECK(state.prizes[0].taken);
}

TEST_CASE("cheats do what they say, and name what is wrong") {
  Play play;
  cheat(play, "goto 2 4");
  CHECK(depth(play.state()) == 11);
  cheat(play, "gold 77");
  cheat(play, "give ward");
  cheat(play, "spawn charger");
  cheat(play, "god");
  CHECK(play.state().gold == 77);
  CHECK(stacks(play.state(), Relic::ward) == 1);
  CHECK(play.state().enemies[0].kind == EnemyKind::charger);
  CHECK(play.wait_seconds(20).state().hp == play.state().max_hp);
  cheat(play, "clear");
  CHECK(play.wait(1).state().doors_open);
  CHECK_THROWS_WITH(cheat(play, "boss-hp 0.5"), contains("no boss in this room"));
  CHECK_THROWS_WITH(cheat(play, "give wart"), contains("ward"));
  CHECK_THROWS_AS(cheat(play, "goto 4 1"), pp::BadInput);
  CHECK_THROWS_WITH(Play({.stage = {.chosen = {.name = "rouge"}}}), contains("rogue"));
}

TEST_CASE("an idle hero dies on the first floor") {
  for (const HeroKind hero : every<HeroKind>()) {
    const World world{.hero = hero};
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
      State state = start(world, seed);
      while (state.state == Mode::play && state.clock < ticks(300)) {
        advance(world, state, {});
      }
      CAPTURE(spelling(hero), seed);
      CHECK(state.screen == Screen::result);
    }
  }
}

struct Record {
  int wins = 0;
  std::set<double> winning_minutes;
};

Record reflex_record(HeroKind hero, std::uint32_t seeds) {
  const World world{.hero = hero};
  Record record;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    State state = start(world, seed);
    while (state.state == Mode::play && state.room_ticks < ticks(400)) {
      advance(world, state, reflex(world.tuning, state));
    }
    CAPTURE(spelling(hero), seed, depth(state));
    CHECK(state.state == Mode::over);
    if (state.screen == Screen::victory) {
      ++record.wins;
      record.winning_minutes.insert(state.clock * tick_seconds / 60);
    }
  }
  return record;
}

TEST_CASE("the reflex player both wins and loses") {
  int wins = 0;
  for (const HeroKind hero : every<HeroKind>()) {
    wins += reflex_record(hero, 4).wins;
  }
  CHECK(wins > 0);
  CHECK(wins < 16);
}

TEST_CASE("the reflex player wins 10 to 70 of 100 seeds, in 10 to 15 minutes", "[.balance]") {
  for (const HeroKind hero : every<HeroKind>()) {
    const auto [wins, minutes] = reflex_record(hero, 100);
    REQUIRE(wins >= 10);
    CHECK(wins <= 70);
    const double median = *std::next(minutes.begin(), static_cast<int>(minutes.size() / 2));
    CHECK(median == about(12.5, 2.5));
    fmt::print("{}: {} wins; minutes {:.1f} to {:.1f}, median {:.1f}\n", spelling(hero), wins,
               *minutes.begin(), *minutes.rbegin(), median);
  }
}

TEST_CASE("ticks a second in a full room", "[.speed]") {
  constexpr int steps = 3'000'000;
  const World world;
  State state = start(world, 1);
  state.god = true;
  state.layout = Layout::corners;
  pp::Input input;
  pp::Rng rng{1};
  const std::clock_t began = std::clock();
  for (int tick = 0; tick < steps; ++tick) {
    while (!state.enemies.full()) {
      spawn(world.tuning, state, static_cast<EnemyKind>(rng.below(common_enemy_kinds)));
    }
    if (tick % 40 == 0) {
      input.hold_only(rng.pick(std::array{Key::w, Key::a, Key::s, Key::d, Key::space, Key::e}));
    }
    step(world, state, input);
    input.end_tick();
  }
  const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  CHECK(state.clock == steps);
  fmt::print("{:.2f} M ticks/s with {} enemies\n", steps / seconds / 1e6, most_enemies);
}

}  // namespace
}  // namespace bonemaze
