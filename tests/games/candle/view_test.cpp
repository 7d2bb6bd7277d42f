#include "game.hpp"
#include "testing/catch.hpp"
#include "testing/look.hpp"
#include "testing/play.hpp"
#include "view/moment.hpp"

namespace candle {
namespace {

using pp::about;

constexpr pp::View small_view{.window = {320, 180}};

Moment moment_now(const pp::Play<Candle>& play) {
  return moment_of(play.world(), play.state(), small_view.window);
}

pp::Layout layout_now(pp::Play<Candle>& play) {
  return layout_of(play.instance(), small_view);
}

/// The mean red of a small square.
double red_around(const pp::Image& image, int x, int y) {
  double sum = 0;
  for (int row = y; row < y + 10; ++row) {
    for (int column = x; column < x + 10; ++column) {
      sum += image.pixel(column, row)[0];
    }
  }
  return sum / 100;
}

}  // namespace

TEST_CASE("unshielded, gust 1 leans the flame 33.1 degrees away from its door") {
  pp::Play<Candle> play;
  play.until([](const State& state) { return state.next_gust.told; });
  CHECK(pp::degrees(moment_now(play).flame.lean) == about(-3.31, 0.01));
  play.until([](const State& state) { return state.blowing; });
  REQUIRE(play.state().gust.side == Side::right);
  CHECK(pp::degrees(moment_now(play).flame.lean) == about(-33.1, 0.05));
  play.down(pp::Key::space).wait(20);
  CHECK(pp::degrees(moment_now(play).flame.lean) == about(-33.1 * 0.15, 0.05));
}

TEST_CASE("the flame's height is its life, and the light follows it") {
  pp::Play<Candle> play;
  CHECK(moment_now(play).flame.height == about(0.17, 0.17 * 0.04));
  play.set("life", "50");
  CHECK(moment_now(play).light == about(0.65, 0.65 * 0.04));
  const double steady = moment_now(play).light;
  play.set("blinking", "true");
  CHECK(moment_now(play).light == about(steady * 0.2, 1e-9));
}

TEST_CASE("a blink darkens walls, floor and ceiling to under half") {
  pp::Play<Candle> play;
  play.set("life", "20");
  const pp::Image steady = picture_of(play.instance(), small_view).image;
  const pp::Image blink = picture_of(play.set("blinking", "true").instance(), small_view).image;
  for (const auto& [x, y] : {std::pair{60, 90}, {250, 90}, {125, 160}, {155, 5}}) {
    CHECK(red_around(blink, x, y) < red_around(steady, x, y) / 2);
  }
}

TEST_CASE("the door moves from the tell to the gust's end, and streaks flow only in the gust") {
  pp::Play<Candle> play;
  CHECK_FALSE(box_of(layout_now(play), "door.gust"));
  play.until([](const State& state) { return state.next_gust.told; });
  CHECK(box_of(layout_now(play), "door.gust").value().x > 160);
  CHECK_FALSE(box_of(layout_now(play), "streaks"));
  play.until([](const State& state) { return state.blowing; });
  CHECK(box_of(layout_now(play), "door.gust"));
  CHECK(box_of(layout_now(play), "streaks").value().x > 150);
  play.until([](const State& state) { return !state.blowing; });
  CHECK_FALSE(box_of(layout_now(play), "door.gust"));
}

TEST_CASE("the hand shows only while shielding, on the side of the wind") {
  pp::Play<Candle> play;
  CHECK_FALSE(box_of(layout_now(play), "hand"));
  play.down(pp::Key::space).wait(20);
  CHECK(box_of(layout_now(play), "hand").value().x > 160);
  CHECK(box_of(layout_now(play), "hand").value().height == about(0.32 * 180, 1.5));
  play.until([](const State& state) { return state.gust.number == 1 && !state.blowing; });
  CHECK(moment_now(play).hand_side == Side::right);
  play.until([](const State& state) { return state.next_gust.told; });
  CHECK(box_of(layout_now(play), "hand").value().right() < 160);
}

TEST_CASE("the flame shrinks away, smoke rises in the dark, and the end screen says why") {
  pp::Play<Candle> play;
  play.until(flame_is_out).wait(9);
  CHECK(box_of(layout_now(play), "flame"));
  play.wait(9);
  CHECK_FALSE(box_of(layout_now(play), "flame"));
  CHECK(box_of(layout_now(play), "smoke"));
  CHECK(moment_now(play).light == 0);
  play.until([](const State& state) { return state.state == Mode::over; });
  CHECK(text_in(layout_now(play), "hud.cause") == "Blown out from the right door");
  CHECK(text_in(layout_now(play), "hud.best") == "Best 18 m");
}

TEST_CASE("the demo shows no score") {
  pp::Play<Candle> play({.start = false});
  CHECK(text_in(layout_now(play), "hud.title") == "Keep the Candle");
  CHECK(text_in(layout_now(play), "hud.score").empty());
}

TEST_CASE("the candle keeps the picture rules through a round, in any window and language") {
  const pp::View view{GENERATE(pp::Window{320, 180}, pp::Window{180, 400}, pp::Window{500, 120}),
                      GENERATE(pp::Language::en, pp::Language::ko)};
  pp::Play<Candle> play({.start = false});
  CHECK(broken_rules(layout_of(play.instance(), view)).empty());
  for (play.tap(pp::Key::space); play.seconds() < 14; play.wait(70)) {
    CHECK(broken_rules(layout_of(play.instance(), view)).empty());
  }
}

}  // namespace candle
