#include <map>

#include "game.hpp"
#include "sim/gusts.hpp"
#include "testing/play.hpp"
#include "testing/property.hpp"

namespace candle {
namespace {

using pp::about;
using pp::Event;
using pp::Key;
using Walk = pp::Play<Candle>;

std::vector<Gust> first_gusts(std::size_t count, std::uint32_t seed = 1) {
  pp::Rng sides{seed};
  std::vector<Gust> gusts{first_gust({}, sides)};
  while (gusts.size() < count) {
    gusts.push_back(gust_after(gusts.back(), sides));
  }
  return gusts;
}

struct Outcome {
  /// By the gust's number.
  std::map<int, double> life_after;
  double lowest_life_before_20_s = 100;
  double first_under_25 = 0;
  double out_at = 0;
  double metres = 0;
};

/// Plays until the flame is out, holding the shield whenever `holds(seconds)`.
template <class Holds>
Outcome walk_until_out(Walk& walk, Holds holds) {
  Outcome outcome;
  while (!flame_is_out(walk.state())) {
    walk.hold_only(holds(walk.seconds() + tick_seconds) ? Key::space : pp::Keys{}).wait(1);
    const State& state = walk.state();
    if (state.blowing) {
      outcome.life_after[state.gust.number] = state.life;
    }
    if (walk.seconds() < 20) {
      outcome.lowest_life_before_20_s = std::min(outcome.lowest_life_before_20_s, state.life);
    }
    if (state.life < 25 && outcome.first_under_25 == 0) {
      outcome.first_under_25 = walk.seconds();
    }
  }
  outcome.out_at = walk.seconds();
  outcome.metres = walk.state().distance;
  return outcome;
}

auto during_gusts(double early_seconds) {
  return [early_seconds, gusts = first_gusts(30)](double now) {
    return std::ranges::any_of(gusts, [&](const Gust& gust) {
      return now >= gust.start - early_seconds && now < end_of(gust);
    });
  };
}

bool never(double /*seconds*/) {
  return false;
}

bool is_over(const State& state) {
  return state.state == Mode::over;
}

TEST_CASE("gusts come at the planned times, lengths and strengths") {
  const auto [number, begins, duration, strength] = GENERATE(table<int, double, double, double>({
      {1, 2.5, 1.238, 0.663},
      {2, 6.575, 1.299, 0.764},
      {3, 10.446, 1.357, 0.861},
      {7, 24.090, 1.561, 1.202},
      {14, 42.163, 1.6, 1.654},
  }));
  const Gust gust = first_gusts(number).back();
  CHECK(gust.start == about(begins, 0.001));
  CHECK(gust.duration == about(duration, 0.001));
  CHECK(gust.strength == about(strength, 0.001));
}

TEST_CASE("every gust leaves 0.6 s of calm, and exactly that from gust 12") {
  for (const Gust& gust : first_gusts(60)) {
    CAPTURE(gust.number);
    CHECK(gust.duration <= gust.interval - 0.6 + 1e-9);
    CHECK((gust.duration == about(gust.interval - 0.6, 1e-9)) == (gust.number >= 12));
  }
}

TEST_CASE("with seed 1 the gusts come from the right, the left and the right") {
  const std::vector<Gust> gusts = first_gusts(3);
  CHECK(gusts[0].side == Side::right);
  CHECK(gusts[1].side == Side::left);
  CHECK(gusts[2].side == Side::right);
}

TEST_CASE("with no input the flame dies in the third gust") {
  Walk walk({.seed = GENERATE(1U, 7U, 4'000'000'000U)});
  Outcome outcome = walk_until_out(walk, never);
  CHECK(outcome.life_after[1] == about(58.9, 0.5));
  CHECK(outcome.life_after[2] == about(26.2, 0.5));
  CHECK(outcome.out_at == about(11.43, 0.03));
  CHECK(outcome.metres == about(18.28, 0.05));

  CHECK(walk.state().state == Mode::play);
  walk.until(is_over);
  CHECK(walk.seconds() == about(12.78, 0.05));
  CHECK(walk.seconds() - outcome.out_at == about(1.35, 0.01));
  CHECK(walk.state().score == 18);
}

TEST_CASE("shielding exactly during gusts lasts 43 s") {
  Walk walk;
  Outcome outcome = walk_until_out(walk, during_gusts(0));
  CHECK(outcome.life_after[5] == about(88.3, 1));
  CHECK(outcome.life_after[5] == outcome.lowest_life_before_20_s);
  CHECK(outcome.life_after[8] == about(75, 4));
  CHECK(outcome.life_after[10] == about(54.5, 6));
  CHECK(outcome.out_at == about(43.1, 1));
  CHECK(outcome.metres == about(46.2, 0.6));
}

TEST_CASE("shielding 0.12 s early loses no more than holding always") {
  Walk walk;
  Outcome outcome = walk_until_out(walk, during_gusts(0.12));
  CHECK(outcome.life_after[5] == about(90.9, 0.2));
  CHECK(outcome.out_at == about(48.07, 0.1));
  CHECK(outcome.metres == about(47.86, 0.1));
}

TEST_CASE("holding always lasts longest but walks half as far") {
  Walk walk;
  Outcome outcome = walk_until_out(walk, [](double) { return true; });
  CHECK(outcome.life_after[5] == about(90.9, 0.2));
  CHECK(outcome.out_at == about(48.07, 0.05));
  CHECK(outcome.metres == about(24.09, 0.05));
}

TEST_CASE("attract mode follows its script, scores nothing and moves to the next seed") {
  const std::uint32_t seed = GENERATE(range(1U, 30U));
  Walk walk({.seed = seed, .start = false});
  Outcome outcome = walk_until_out(walk, never);
  CHECK(outcome.life_after[1] == about(74.7, 1.2));
  CHECK(outcome.life_after[2] == about(52.2, 1.2));
  CHECK(outcome.life_after[3] == about(9.2, 1.2));
  CHECK(outcome.life_after[6] == about(11.6, 3.5));
  CHECK(outcome.first_under_25 == about(11.44, 0.05));
  CHECK(outcome.out_at >= 24.3);
  CHECK(outcome.out_at <= 27.4);

  walk.wait_seconds(1.4);
  CHECK(walk.state().state == Mode::demo);
  CHECK(walk.state().seed == seed + 1);
  CHECK(walk.state().life == 100);
  CHECK(walk.state().best == 0);
}

TEST_CASE("attract mode restarts at 45 s even if the flame lives") {
  Walk walk({.start = false, .tunes = {{"DRAIN", "0"}}});
  walk.until([](const State& state) { return state.seed == 2; });
  CHECK(walk.seconds() == about(45, 0.01));
}

TEST_CASE("a press shorter than a tick shields for 0.15 s") {
  Walk walk;
  walk.down(Key::x).up(Key::x).wait(18);
  CHECK(walk.state().shield == 1);
  CHECK(walk.wait(1).state().shield < 1);
}

TEST_CASE("the press that starts a round shields too") {
  Walk walk({.start = false});
  walk.wait(100).send(Event::pointer_down({300, 300})).wait(15);
  CHECK(walk.state().state == Mode::play);
  CHECK(walk.state().round_ticks == 15);
  CHECK(walk.state().shield == 1);
}

TEST_CASE("M and the sound button only toggle mute") {
  Walk walk({.start = false});
  walk.down(Key::m).wait(30);
  CHECK(walk.state().muted);
  walk.send(Event::pointer_down(sound_button({}).centre)).wait(30);
  CHECK_FALSE(walk.state().muted);
  CHECK(walk.state().state == Mode::demo);
}

TEST_CASE("only a new press leaves the end screen, for the next seed with the best kept") {
  Walk walk({.seed = 7});
  walk.down(Key::space).until(is_over).wait(60);
  CHECK(walk.state().state == Mode::over);
  walk.up(Key::space).tap(Key::enter);
  CHECK(walk.state().state == Mode::play);
  CHECK(walk.state().seed == 8);
  CHECK(walk.state().score == 0);
  CHECK(walk.state().best == 24);
}

TEST_CASE("the flame blinks only when weak") {
  int blinks = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Walk walk({.seed = seed});
    walk.until([](const State& state) { return state.blinking || flame_is_out(state); });
    CHECK(walk.state().life < 25);
    blinks += walk.state().blinking ? 1 : 0;
  }
  CHECK(blinks >= 10);
}

/// Alternate lengths of holding and walking, in ticks.
std::vector<int> any_rhythm() {
  return *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(pp::any_int(1, 300)));
}

void play_rhythm(Walk& walk, const std::vector<int>& rhythm) {
  for (std::size_t beat = 0; !flame_is_out(walk.state()); ++beat) {
    walk.hold_only(beat % 2 == 0 ? Key::space : pp::Keys{});
    for (int tick = 0; tick < rhythm[beat % rhythm.size()] && !flame_is_out(walk.state()); ++tick) {
      walk.wait(1);
    }
  }
}

TEST_CASE("no input outlasts holding always, or scores over 50") {
  Walk holder;
  holder.down(Key::space).until(flame_is_out);
  pp::property("for any rhythm", [&](std::uint32_t seed) {
    Walk walk({.seed = seed});
    play_rhythm(walk, any_rhythm());
    RC_ASSERT(walk.tick() <= holder.tick());
    RC_ASSERT(walk.state().score <= 50);
  });
}

TEST_CASE("input cannot change which side a gust comes from") {
  pp::property("for any rhythm", [](std::uint32_t seed) {
    Walk walk({.seed = seed});
    play_rhythm(walk, any_rhythm());
    const Gust fatal = walk.state().gust;
    RC_ASSERT(fatal.side == first_gusts(fatal.number, seed).back().side);
  });
}

TEST_CASE("the window's size does not change the state") {
  pp::property("for any rhythm", [](std::uint32_t seed) {
    const std::vector<int> rhythm = any_rhythm();
    Walk usual({.seed = seed});
    Walk other({.seed = seed, .window = {*pp::any_int(1, 4000), *pp::any_int(1, 4000)}});
    play_rhythm(usual, rhythm);
    play_rhythm(other, rhythm);
    RC_ASSERT(usual.hash() == other.hash());
  });
}

TEST_CASE("the acceptance figures hold, and some are off with another tuning") {
  const auto count_off = [](const World& world) {
    return std::ranges::count_if(acceptance(world), std::not_fn(&pp::AcceptanceFigure::holds));
  };
  for (const pp::AcceptanceFigure& figure : acceptance({})) {
    CAPTURE(figure.name, figure.value);
    CHECK(figure.holds());
  }
  CHECK(count_off({{.drain = 0}}) > 0);
}

TEST_CASE("Alt starts no round, and an interruption pauses one until the next press") {
  Walk walk({.start = false});
  CHECK(walk.tap(Key::alt).tap(Key::pause).state().state == Mode::demo);
  const int ticks = walk.tap(Key::equals).wait(9).state().round_ticks;
  CHECK(walk.tap(Key::pause).wait(50).tap(Key::m).state().round_ticks == ticks);
  CHECK(walk.tap(Key::x).wait(5).state().round_ticks == ticks + 5);
}

}  // namespace
}  // namespace candle
