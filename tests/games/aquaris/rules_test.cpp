#include "game.hpp"
#include "testing/play.hpp"
#include "testing/property.hpp"

namespace aquaris {
namespace {

using pp::about;
using pp::Event;
using pp::Key;
using pp::Keys;
using Swim = pp::Play<Aquaris>;

constexpr Keys up_right{Key::up, Key::right};
constexpr Keys down_left{Key::down, Key::left};
constexpr pp::Vec2 enemy_start{6, -5};

/// The ticks, within the next `ticks`, on which `happened(before, after)`.
template <class Happened>
std::vector<int> ticks_when(Swim& swim, int ticks, Happened happened) {
  std::vector<int> found;
  for (int i = 0; i < ticks; ++i) {
    const State before = swim.state();
    if (happened(before, swim.wait(1).state())) {
      found.push_back(swim.tick());
    }
  }
  return found;
}

void check_ticks(const std::vector<int>& actual, const std::vector<int>& expected, int margin = 2) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) {
    CHECK(actual[i] == about(expected[i], margin));
  }
}

bool enemy_was_hit(const State& before, const State& after) {
  return after.enemy.hp < before.enemy.hp;
}

bool has_won(const State& state) {
  return state.won;
}

TEST_CASE("with no input, or only E, nothing changes") {
  Swim swim;
  const std::uint64_t at_first = swim.hash();
  CHECK(enemy_distance(swim.state()) == about(7.81, 0.005));
  CHECK(swim.wait(600).hash() == at_first);
  CHECK(swim.down(Key::e).wait(600).hash() == at_first);
}

TEST_CASE("a second in any direction covers 3.75 tiles") {
  const Keys across = GENERATE(Keys{}, Keys{Key::left}, Keys{Key::d});
  const Keys along = GENERATE(Keys{}, Keys{Key::w}, Keys{Key::down});
  Swim swim;
  swim.down(across).down(along).wait(120);
  CHECK(length(swim.state().player) == about(across.empty() && along.empty() ? 0 : 3.75, 0.01));
}

TEST_CASE("opposite keys cancel") {
  Swim swim;
  CHECK(swim.down({Key::left, Key::d}).wait(60).state().player == pp::Vec2{});
}

TEST_CASE("the player is clamped at the edge of the world") {
  Swim right;
  right.down(Key::right).until([](const State& state) { return state.player.x == 9; });
  CHECK(right.tick() == about(288, 2));
  Swim down;
  down.down(Key::down).until([](const State& state) { return state.player.y == 6.5; });
  CHECK(down.tick() == about(208, 2));
  CHECK(down.wait(60).state().player.y == 6.5);
}

TEST_CASE("going up and right wakes the enemy at tick 27") {
  Swim swim;
  swim.down(up_right).until(
      [](const State& state) { return state.enemy.position() != enemy_start; });
  CHECK(swim.tick() == about(27, 2));
}

TEST_CASE("going down and left takes the gem and never wakes the enemy") {
  Swim swim;
  swim.down(down_left).until([](const State& state) { return state.gems == 1; });
  CHECK(swim.tick() == about(182, 2));
  CHECK(swim.wait(600).state().enemy.position() == enemy_start);
  CHECK_FALSE(swim.state().won);
}

TEST_CASE("holding Space for ten seconds fires 29 shots that all miss") {
  Swim swim;
  const auto fired = [](const State& before, const State& after) {
    return after.shot_cooldown_ticks > before.shot_cooldown_ticks;
  };
  CHECK(ticks_when(swim.down(Key::space), 1200, fired).size() == 29);
  CHECK(swim.state().enemy.hp == 3);
}

TEST_CASE("a player who approaches and waits dies again and again") {
  Swim swim;
  swim.down(up_right).wait(60).up(up_right).until(
      [](const State& state) { return state.hp < 100; });
  CHECK(swim.tick() == about(230, 2));
  const auto died = [](const State& before, const State& after) { return after.hp > before.hp; };
  check_ticks(ticks_when(swim, 1800, died), {775, 1392, 1938}, 5);
  CHECK(swim.state().player == pp::Vec2{});
}

TEST_CASE("three shots and the gem win unhurt") {
  Swim swim;
  swim.down(up_right).wait(60).hold_only(Key::space);
  check_ticks(ticks_when(swim, 120, enemy_was_hit), {106, 137, 168});
  swim.hold_only(down_left).until(has_won);
  CHECK(swim.tick() == about(422, 2));
  CHECK(swim.state().hp == 100);

  CHECK(swim.wait(215).state().banner_ticks > 0);
  CHECK(swim.wait(1).state().banner_ticks == 0);
  CHECK(swim.state().state == Mode::play);
}

TEST_CASE("a kill after the win shows no second banner") {
  Swim swim;
  swim.set("won", "true").set("gems", "1").set("enemy.hp", "1");
  swim.down(Key::e).down(up_right).wait(60).up(up_right).until(
      [](const State& state) { return !state.enemy.alive(); });
  CHECK(swim.state().banner_ticks == 0);
}

TEST_CASE("holding E kills with two relic uses, at a price") {
  Swim swim;
  swim.down(Key::e).down(up_right).wait(60).up(up_right);
  check_ticks(ticks_when(swim, 600, enemy_was_hit), {138, 306});
  CHECK_FALSE(swim.state().enemy.alive());
  CHECK(swim.state().hp == about(72.1, 0.5));
}

TEST_CASE("a relic that kills both sides wins, then respawns both") {
  Swim swim;
  swim.set("gems", "1")
      .set("hp", "5")
      .set("enemy.hp", "2")
      .set("player.x", "5")
      .set("player.y", "-3");
  const State state = swim.tap(Key::e).state();
  CHECK(state.won);
  CHECK(state.gems == 1);
  CHECK(state.hp == 100);
  CHECK(state.player == pp::Vec2{});
  CHECK(state.enemy.hp == 3);
  CHECK(state.enemy.position() == enemy_start);
}

TEST_CASE("a click fires along the facing, not toward the pointer") {
  Swim swim;
  swim.tap(Key::up).send(Event::pointer_down({0, 700})).wait(1);
  REQUIRE(swim.state().shots.size() == 1);
  CHECK(swim.state().shots[0].heading == pp::Vec2{0, -1});
}

TEST_CASE("a finger drags to move, and attacks only on the right half") {
  Swim swim;
  swim.send(Event::pointer_down({200, 400}, 1)).send(Event::pointer_move({100, 400}, 1)).wait(120);
  CHECK(swim.state().player.x == about(-3.75, 0.01));
  CHECK(swim.state().shots.empty());
  CHECK(swim.send(Event::pointer_down({1000, 400}, 2)).wait(1).state().shots.size() == 1);
}

TEST_CASE("no play leaves the world or wins before 1.44 s") {
  static constexpr std::array keys{Key::left, Key::right, Key::up, Key::down, Key::space, Key::e};
  pp::property("for any keys", [] {
    Swim swim;
    for (int turn = 0; turn < 20; ++turn) {
      swim.hold_only(
          {*rc::gen::elementOf(keys), *rc::gen::elementOf(keys), *rc::gen::elementOf(keys)});
      const State state = swim.wait(*pp::any_int(1, 120)).state();
      RC_ASSERT(std::fabs(state.player.x) <= 9 && std::fabs(state.player.y) <= 6.5);
      RC_ASSERT(swim.seconds() >= 1.44 || (state.gems == 0 && !state.won));
    }
  });
}

TEST_CASE("the straight walk to the gem takes 1.44 s") {
  Swim swim;
  swim.send(Event::pointer_down({400, 300}, 1)).send(Event::pointer_move({300, 380}, 1));
  swim.until([](const State& state) { return state.gems == 1; });
  CHECK(swim.seconds() == about(1.44, 0.01));
}

TEST_CASE("an attacking thumb that slides does not steer") {
  Swim swim({.window = {390, 844}});
  swim.send(Event::pointer_down({300, 600}, 1)).send(Event::pointer_move({330, 600}, 1)).wait(10);
  CHECK(swim.state().player == pp::Vec2{});
  swim.send(Event::pointer_down({100, 600}, 2)).send(Event::pointer_move({60, 600}, 2)).wait(10);
  CHECK(swim.state().player.x < 0);
}

TEST_CASE("a finished game is played again by its button, and any other from its pause") {
  Swim swim;
  const std::uint64_t fresh = swim.hash();
  swim.down(Key::left).wait(20).up(Key::left).tap(Key::r);
  CHECK(swim.hash() != fresh);
  CHECK(swim.tap(Key::p).tap(Key::right).tap(Key::enter).hash() == fresh);
  swim.set("gems", "1").set("enemy.hp", "0").set("kills", "1").set("score", "2").wait(1);
  REQUIRE(swim.state().won);
  CHECK_FALSE(swim.send(Event::pointer_down(again_button({}).centre(), 1)).wait(1).state().won);
}

}  // namespace
}  // namespace aquaris
