#include "sketch.hpp"

namespace guardians {
namespace {

const Rows meadow{"..............................", "..............................",
                  "..............................", "..............................",
                  "HFM..........................E"};

/// Whether running right with a jump at some moment, and a dash at some later one, gets to `x`.
bool some_run_passes(const Rows& rows, Key beast, double x, bool with_dash) {
  const World world = make_world({}, choice_of(sketch(rows)));
  for (int jump = 0; jump < 260; ++jump) {
    for (int dash = with_dash ? std::max(0, jump - 40) : 999; dash < jump + 100 || dash == 999;
         dash += 4) {
      State state = start(world, 0);
      pp::Input input;
      for (int tick = 0; tick < jump + 180 && state.beast(state.controlled).pushed_ticks == 0;
           ++tick) {
        input.hold_only(
            {beast, Key::right, tick == jump ? Key::up : beast, tick == dash ? Key::space : beast});
        step(world, state, input);
        input.end_tick();
        const Beast& runner = state.beast(state.controlled);
        if (runner.grounded && runner.x > x) {
          return true;
        }
      }
    }
  }
  return false;
}

bool climbs(Key beast, int height) {
  Rows rows(6, "..........");
  rows.back() = "EMFH......";
  for (int up = 0; up < height; ++up) {
    rows[5 - up].replace(7, 3, "###");
  }
  return some_run_passes(rows, beast, 7, beast == Key::digit2);
}

bool crosses(Key beast, int width, bool with_dash) {
  const std::string air(width + 12, '.');
  const Rows rows{air, air, air, "EMFH" + air.substr(4),
                  "#######" + std::string(width, '_') + "#####"};
  return some_run_passes(rows, beast, 7 + width - 0.5, with_dash);
}

TEST_CASE("each beast moves at its own speed") {
  const auto [key, speed] = GENERATE(std::pair{Key::digit1, 3.0}, std::pair{Key::digit2, 6.0},
                                     std::pair{Key::digit3, 5.0});
  Night night(night_of(meadow));
  night.tap(key).down(Key::d).wait(30);
  const double from = night.state().beast(night.state().controlled).x;
  night.wait_seconds(1);
  CHECK(night.state().beast(night.state().controlled).x - from == about(speed, 1e-6));
}

TEST_CASE("jumps are as high as the tuning says") {
  const auto [key, height] = GENERATE(std::pair{Key::digit1, 1.25}, std::pair{Key::digit2, 2.25});
  Night night(night_of(meadow));
  night.tap(key).tap(Key::up);
  night.until([](const State& state) { return state.beast(state.controlled).vy >= 0; });
  CHECK(5 - night.state().beast(night.state().controlled).y == about(height, 0.002));
}

TEST_CASE("the ledges that each beast climbs, and never climbs") {
  CHECK(climbs(Key::digit1, 1));
  CHECK_FALSE(climbs(Key::digit1, 2));
  CHECK(climbs(Key::digit2, 2));
  CHECK_FALSE(climbs(Key::digit2, 3));
}

TEST_CASE("the pits that each beast crosses, and never crosses") {
  CHECK(crosses(Key::digit1, 2, false));
  CHECK_FALSE(crosses(Key::digit1, 3, false));
  CHECK(crosses(Key::digit2, 4, false));
  CHECK_FALSE(crosses(Key::digit2, 6, false));
  CHECK(crosses(Key::digit2, 6, true));
  CHECK_FALSE(crosses(Key::digit2, 9, true));
}

TEST_CASE("a fall is capped, and waiting beasts fall too") {
  Rows rows(20, "....");
  rows.front() = "HFM.";
  rows.back() = "...E";
  Night night(night_of(rows));
  night.wait_seconds(0.25);
  CHECK(night.state().fox.vy == about(10, 1e-6));
  night.wait_seconds(0.5);
  CHECK(night.state().fox.vy == 20);
  CHECK(night.state().magpie.vy == 2);
}

TEST_CASE("the magpie flies as fast on a diagonal as straight") {
  Night night(night_of(meadow));
  night.tap(Key::digit3).down({Key::up, Key::right}).wait(30);
  CHECK(pp::length({night.state().magpie.vx, night.state().magpie.vy}) == about(5, 1e-9));
  CHECK(night.state().magpie.vx == about(-night.state().magpie.vy, 1e-9));
}

TEST_CASE("a dash is level, allows no jump, ends at walking speed and comes once per landing") {
  Night night(night_of(meadow));
  night.tap(Key::digit2).down({Key::right, Key::up}).wait(10);
  const Beast before = night.state().fox;
  night.tap(Key::space).wait(23);
  CHECK(night.state().fox.x - before.x == about(2.8, 1e-6));
  CHECK(night.state().fox.y == before.y);
  night.up(Key::up).tap(Key::space);
  CHECK(night.state().fox.vx == 6);
  night.until([](const State& state) { return state.fox.grounded; }).tap(Key::space);
  CHECK(night.state().fox.vx == 14);
  night.down(Key::up).wait(20);
  CHECK(night.state().fox.y == 5);
}

TEST_CASE("a jump asked for just before landing happens") {
  Night night(night_of(meadow));
  night.tap(Key::up).wait(53).tap(Key::up).wait(20);
  CHECK(night.state().haetae.vy < 0);
}

TEST_CASE("a ledge is solid only from above, and down drops through it") {
  Night night(night_of({".....", ".....", ".=...", "HFM.E"}));
  night.tap(Key::digit2).tap(Key::up).wait_seconds(1);
  CHECK(night.state().fox.y == 2);
  night.tap(Key::down).wait_seconds(1);
  CHECK(night.state().fox.y == 4);
}

TEST_CASE("keys and shoulders switch beasts, and the others stay put") {
  Night night(night_of(meadow));
  CHECK(night.tap(Key::tab).state().controlled == Who::fox);
  CHECK(night.tap(Key::pad_right_shoulder).state().controlled == Who::magpie);
  CHECK(night.tap(Key::tab).state().controlled == Who::haetae);
  CHECK(night.tap(Key::pad_left_shoulder).state().controlled == Who::magpie);
  night.tap(Key::digit1).send(pp::Event::axis_move(pp::Axis::left_x, 1)).wait_seconds(1.5);
  CHECK(night.state().haetae.x > 4);
  CHECK(night.state().fox.x == 1.5);
  CHECK(night.state().magpie.x == 2.5);
}

TEST_CASE("a pit sets a ground beast back, and leaves the magpie alone") {
  Night night(night_of({"HFM.......E", "####___####"}));
  night.down(Key::right).until([](const State& state) { return state.haetae.pushed_ticks > 0; });
  CHECK(night.state().haetae.x == 3.5);
  CHECK(night.state().haetae.y == 1);
  night.hold_only({}).tap(Key::digit3);
  walk_to(night, 5);
  night.wait_seconds(1);
  CHECK(night.state().magpie.y == 2);
}

TEST_CASE("only Haetae moves a stone, a whole tile at a time") {
  Night night(night_of({"E........", "#######..", "MFH.O...."}));
  night.tap(Key::digit2);
  hold(night, Key::right, 1);
  CHECK(night.state().stones[0].x == 4.5);
  night.tap(Key::digit1);
  hold(night, Key::right, 0.55);
  CHECK(night.state().stones[0].x == 5.5);
  hold(night, Key::right, 3);
  CHECK(night.state().stones[0].x == 8.5);
  hold(night, {Key::left, Key::space}, 0.5);
  CHECK(night.state().stones[0].x == 6.5);
}

TEST_CASE("a stone cannot be pushed into another, or pulled with no room behind") {
  Night night(night_of({"MFE#HOO."}));
  hold(night, Key::right, 1);
  hold(night, {Key::left, Key::space}, 1);
  CHECK(night.state().stones[0].x == 5.5);
  CHECK(night.state().stones[1].x == 6.5);
}

TEST_CASE("a stone drops into a hole of its own width") {
  Night night(night_of({"EMFHO....", "######.##"}));
  hold(night, Key::right, 2);
  CHECK(night.state().stones[0].x == 6.5);
  CHECK(night.state().stones[0].y == 2);
  CHECK_FALSE(night.state().stones[0].sunk);
}

TEST_CASE("a stone fills one tile of a pit and becomes firm ground") {
  Night night(night_of({"EMFHO......", "#####____##", "#####....##"}));
  night.down(Key::right).until([](const State& state) { return state.haetae.pushed_ticks > 0; });
  CHECK(night.state().stones[0].sunk);
  CHECK(night.state().stones[0].y == 2);
  CHECK(night.state().haetae.x == 5.5);
}

TEST_CASE("beasts and the orb hop over a stone that comes their way") {
  Night night(night_of({"E.........", "HO.F.M.@.."}));
  hold(night, Key::right, 4);
  CHECK(night.state().stones[0].x == 9.5);
  CHECK(night.state().fox.x == 3.5);
  CHECK(night.state().fox.y == 2);
  CHECK(night.state().orb.x == 7.5);
  CHECK(night.state().orb.y == 2);
}

TEST_CASE("a stone stops for a beast that has no room to hop") {
  Night night(night_of({"EMHO.F.."}));
  hold(night, Key::right, 2);
  CHECK(night.state().stones[0].x == 4.5);
}

TEST_CASE("a pit sets a beast on top of a stone that has taken its firm ground") {
  Night night(night_of({"E.......", "MH.O.F..", "######_#"}));
  cheat(night, "place", {"fox", "6", "0"});
  cheat(night, "stone", {"1", "5", "1"});
  night.wait_seconds(1);
  CHECK(night.state().fox.x == 5.5);
  CHECK(night.state().fox.y == 1);
}

}  // namespace
}  // namespace guardians
