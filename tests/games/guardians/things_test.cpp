#include "sim/columns.hpp"
#include "sim/devices.hpp"
#include "sim/framing.hpp"
#include "sim/menus.hpp"
#include "sketch.hpp"

namespace guardians {
namespace {

const std::string air(12, '.');

TEST_CASE("wind lifts the fox and the magpie, but not Haetae, who calms it") {
  Night night(night_of({air, air, air, air, air, "HFM.w......E"}, "w = {kind='wind', height=3}"));
  const Key key = GENERATE(Key::digit2, Key::digit3);
  const auto lifted = [](const State& state) { return state.beast(state.controlled).in_wind; };
  night.tap(key).down(Key::right).until(lifted).up(Key::right);
  const Who who = night.state().controlled;
  CHECK(night.state().beast(who).vy == -9);
  night.until([&](const State& state) { return !lifted(state); });
  CHECK(night.state().beast(who).y == about(3, 0.15));
  night.tap(Key::digit1);
  walk_to(night, 4);
  night.wait_seconds(2);
  CHECK(night.state().haetae.y == 6);
  CHECK(night.state().beast(who).y == 6);
  night.tap(Key::up).wait(5);
  CHECK(night.state().beast(who).in_wind);
}

TEST_CASE("a column reaches the rock above, and never passes it") {
  const World world =
      make_world({}, choice_of(sketch({"......", "...###", "......", "HFMwfE"},
                                      "w = {kind='wind'}\nf = {kind='fire', height=9}")));
  CHECK(world.nights[0].columns[0].height == 2);
  CHECK(world.nights[0].columns[1].height == 2);
}

TEST_CASE("the orb cannot be taken or put down in a blowing wind") {
  Night night(night_of({"....@.......", "....=.......", "HFM.w......E"}, "w = {kind='wind'}"));
  cheat(night, "place", {"magpie", "4", "0"});
  night.tap(Key::digit3).tap(Key::space);
  CHECK(night.state().orb.state == OrbState::loose);
  CHECK(night.state().orb.y == 1);
  night.tap(Key::digit1);
  walk_to(night, 4);
  night.tap(Key::digit3).tap(Key::space);
  CHECK(night.state().orb.state == OrbState::carried);
  night.tap(Key::digit1);
  walk_to(night, 6);
  night.tap(Key::digit3).tap(Key::space);
  CHECK(night.state().orb.state == OrbState::carried);
}

TEST_CASE("only the magpie carries the orb, which falls when put down and comes back from a pit") {
  Night night(night_of({air, air, "HFM.@......E", "#######_####"}));
  night.tap(Key::digit2);
  walk_to(night, 4);
  night.tap(Key::digit1);
  walk_to(night, 4);
  CHECK(night.tap(Key::space).state().orb.state == OrbState::loose);
  night.tap(Key::digit3);
  walk_to(night, 4);
  night.tap(Key::space);
  const int column = GENERATE(5, 7);
  cheat(night, "place", {"magpie", std::to_string(column), "0"});
  night.wait(1).tap(Key::space).wait_seconds(1);
  CHECK(night.state().orb.x == (column == 7 ? 4.5 : 5.5));
  CHECK(night.state().orb.y == 3);
}

TEST_CASE("fire turns back a walk and a dash until Haetae smothers it") {
  Night night(night_of({air, air, "HFM..f.....E"}, "f = {kind='fire'}"));
  night.tap(Key::digit2).down(Key::right);
  for (int tick = 0; tick < 300; ++tick) {
    night.tap(tick % 2 == 0 ? Key::space : Key::up);
    REQUIRE(night.state().fox.x < 5);
  }
  night.hold_only({}).tap(Key::digit1);
  walk_to(night, 5);
  CHECK(is_stilled(night.state(), night.world().nights[0].columns[0]));
  night.tap(Key::digit2);
  walk_to(night, 8);
  night.tap(Key::digit3);
  walk_to(night, 5);
  night.tap(Key::digit1);
  walk_to(night, 9);
  CHECK(night.state().magpie.x < 4.7);
  CHECK(night.state().fox.x > 8);
}

TEST_CASE("fire cannot be entered from above") {
  Night night(night_of({"HF.M.E", "###.##", "###.##", "###f##"}, "f = {kind='fire', height=2}"));
  night.tap(Key::digit3).down(Key::down);
  for (int tick = 0; tick < 300; ++tick) {
    REQUIRE(night.wait(1).state().magpie.y <= 2 + skin);
  }
}

TEST_CASE("a bell takes anyone, a brazier the fox, and a lock the magpie with the orb") {
  Night night(night_of({"HFM.bzl.@..E"}, "b={kind='bell'}\nz={kind='brazier'}\nl={kind='lock'}"));
  walk_to(night, 7);
  CHECK(is_active(night, 'b'));
  night.tap(Key::digit3);
  walk_to(night, 8);
  CHECK_FALSE(is_active(night, 'z'));
  night.tap(Key::space).tap(Key::digit2);
  walk_to(night, 7);
  CHECK(is_active(night, 'z'));
  CHECK_FALSE(is_active(night, 'l'));
  night.tap(Key::digit3);
  walk_to(night, 3);
  CHECK(is_active(night, 'l'));
  CHECK(night.state().orb.state == OrbState::used);
}

TEST_CASE("a plate opens a gate while it is pressed, and the gate never closes on a body") {
  Night night(night_of({"HFM.p..g.h.E"},
                       "p={kind='plate'}\ng={kind='gate', needs=['p']}\n"
                       "h={kind='gate', needs=['g']}"));
  night.tap(Key::digit2);
  hold(night, Key::right, 2);
  CHECK(night.state().fox.x == about(6.65, 1e-6));
  night.tap(Key::digit3);
  walk_to(night, 4);
  CHECK(is_active(night, 'h'));
  night.tap(Key::digit2);
  walk_to(night, 7);
  night.tap(Key::digit3);
  walk_to(night, 3);
  CHECK(night.state().active == 0);
  CHECK(night.state().open == 1);
  night.tap(Key::digit2);
  walk_to(night, 8);
  CHECK(night.state().open == 0);
}

TEST_CASE("a scale wants its exact weight, over all its tiles") {
  Night night(night_of({air, "E.@MF.ss..OH"}, "s={kind='scale', weight=4}"));
  const auto weight = [&] { return weight_on(night.world().nights[0], night.state(), 0); };
  night.tap(Key::digit3);
  walk_to(night, 2);
  night.tap(Key::space);
  walk_to(night, 6);
  CHECK(weight() == 2);
  night.tap(Key::digit2);
  walk_to(night, 6);
  CHECK(is_active(night, 's'));
  night.tap(Key::digit1);
  walk_to(night, 8);
  night.wait(40);
  CHECK(weight() == 7);
  CHECK_FALSE(is_active(night, 's'));
  night.tap(Key::digit2);
  walk_to(night, 4);
  night.tap(Key::digit3).tap(Key::space).down(Key::up).wait(10);
  CHECK(weight() == 4);
  CHECK(is_active(night, 's'));
}

TEST_CASE("the exit takes any one beast, while its needs are active") {
  Night night(night_of({"HFM.p.*.*.E."}, "p={kind='plate'}", "exit_needs = ['p']"));
  night.tap(Key::digit2);
  walk_to(night, 10);
  CHECK(night.state().state == Mode::play);
  CHECK(night.state().score == 2);
  night.tap(Key::digit1);
  hold(night, Key::right, 2);
  CHECK(night.state().state == Mode::cleared);
  CHECK(night.state().progress.beads[0] == 2);
  night.tap(Key::r);
  CHECK(night.state().score == 0);
  CHECK(night.state().fox.x == 1.5);
  CHECK(night.state().progress.has_cleared(0));
}

TEST_CASE("a night thing walks its span, and Haetae shortens it") {
  Night night(night_of({"EMFH.n......"}, "n={kind='wisp', span=4}"));
  const auto reach = [&] {
    std::pair<int, int> range{9999, 0};
    for (int tick = 0; tick < 400; ++tick) {
      const int paces = night.wait(1).state().prowlers[0].paces;
      range = {std::min(range.first, paces), std::max(range.second, paces)};
    }
    return range;
  };
  CHECK(reach() == std::pair{0, 4 * paces_per_tile});
  walk_to(night, 7);
  CHECK(reach().first > 2.5 * paces_per_tile);
}

TEST_CASE("a shade is too tall to jump, but flees from a dash for three seconds") {
  Night night(night_of({air, air, air, air, "HMF..n.....E"}, "n={kind='shade', span=2}"));
  night.tap(Key::digit2).down({Key::right, Key::up}).wait_seconds(6).up(Key::up);
  CHECK(night.state().fox.x < 7.5);
  night.until([](const State& state) { return state.fox.pushed_ticks > 0; });
  CHECK(night.state().fox.pushed_by == Push::night_thing);
  night.wait_seconds(0.3).tap(Key::space);
  night.until([](const State& state) { return state.prowlers[0].flee_ticks > 0; }, 30);
  const double fled_at = night.seconds();
  walk_to(night, 9);
  night.until([](const State& state) { return state.prowlers[0].flee_ticks == 0; });
  CHECK(night.seconds() - fled_at == about(3, 0.01));
}

TEST_CASE("night things push a perched magpie, but cannot catch one in flight") {
  Night night(night_of({"HFM..n.....E"}, "n={kind='shade', span=1}"));
  night.tap(Key::digit3);
  const bool flying = GENERATE(false, true);
  hold(night, {Key::right, flying ? Key::up : Key::right}, 1.7);
  CHECK((night.state().magpie.x > 7) == flying);
}

Night::Options nine_nights() {
  pp::StageChoice choice;
  for (int number = 1; number <= 9; ++number) {
    choice.all.push_back({.name = "night-0" + std::to_string(number),
                          .text = number == 3 ? "broken" : sketch({"MFH*E"})});
  }
  choice.chosen = choice.all.front();
  return {.start = false, .stage = choice};
}

TEST_CASE("the title leads to the picker, and each night to the next that can be played") {
  Night game(nine_nights());
  CHECK(game.state().state == Mode::title);
  CHECK(game.tap(Key::enter).state().state == Mode::picker);
  game.tap(Key::right).tap(Key::pad_a);
  hold(game, Key::right, 1);
  CHECK(game.state().progress.cleared == 0b10);
  CHECK(game.state().progress.beads[1] == 1);
  game.tap(Key::space);
  CHECK(game.state().state == Mode::play);
  CHECK(game.state().night == 3);
  CHECK(game.tap(Key::escape).state().paused);
  CHECK(game.tap(Key::right).tap(Key::right).tap(Key::enter).state().state == Mode::picker);
  CHECK(game.tap(Key::left).tap(Key::enter).state().state == Mode::picker);
  CHECK(game.tap(Key::escape).state().state == Mode::title);
}

TEST_CASE("the picker follows a stick and a pointer, and the ending waits for every night") {
  Night game(nine_nights());
  game.set("progress.cleared", "1").tap(Key::enter);
  CHECK(game.state().night == 1);
  game.send(pp::Event::axis_move(pp::Axis::left_x, -1)).wait(30);
  CHECK(game.send(pp::Event::axis_move(pp::Axis::left_x, 0)).tap(Key::down).state().night == 7);
  CHECK(game.tap(Key::down).state().night == 7);
  game.send(pp::Event::pointer_down(picker_button(game.world(), 8, {}).centre, 1)).wait(1);
  CHECK(game.state().night == 8);
  hold(game, Key::right, 5);
  CHECK(game.state().state == Mode::picker);
  CHECK(game.state().night == 1);
  game.set("progress.cleared", "509").hold_only({}).tap(Key::enter);
  hold(game, Key::right, 5);
  CHECK(game.state().state == Mode::ending);
  CHECK(game.wait_seconds(1).tap(Key::enter).state().state == Mode::picker);
  CHECK(game.tap(Key::m).state().muted);
}

TEST_CASE("a press on a beast leads it, by finger or mouse") {
  const pp::Window window = GENERATE(pp::Window{390, 844}, pp::Window{844, 390});
  const int pointer = GENERATE(0, 1);
  Night night(night_of({"H.F.M....E"}));
  night.send(pp::Event::resize(window)).wait(1);
  const Framing framing =
      frame_night(stage_of(night.world(), night.state()), night.state(), window, pointer == 1);
  night.send(pp::Event::pointer_down(framing.to_window({4.5, 0.6}), pointer)).wait(1);
  CHECK(night.state().controlled == Who::magpie);
}

TEST_CASE("the progress of two windows is merged") {
  Progress own{.cleared = 0b01, .beads = {1, 0}};
  merge_progress(own, {.cleared = 0b11, .beads = {0, 2}});
  CHECK(own == Progress{.cleared = 0b11, .beads = {1, 2}});
}

}  // namespace
}  // namespace guardians
