#include "playproof/input.hpp"

#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("a press and release within one tick is seen once, in order") {
  Input input;
  input.apply(Event::key_down(Key::space));
  input.apply(Event::key_up(Key::space));
  CHECK(input.pressed(Key::space));
  CHECK_FALSE(input.held(Key::space));
  REQUIRE(input.events().size() == 2);
  CHECK(input.events()[1].kind == Event::Kind::key_up);
  input.end_tick();
  CHECK_FALSE(input.active(Key::space));
}

TEST_CASE("an event that changes nothing is dropped") {
  Input input;
  CHECK_FALSE(input.apply(Event::key_up(Key::a)));
  CHECK(input.apply(Event::key_down(Key::a)));
  CHECK_FALSE(input.apply(Event::key_down(Key::a)));
  CHECK_FALSE(input.apply(Event::pointer_up(3)));
  CHECK(input.events().size() == 1);
}

TEST_CASE("fingers are told apart, and remember where they were pressed") {
  Input input;
  input.apply(Event::pointer_down({10, 10}, 1));
  input.apply(Event::pointer_down({50, 50}, 2));
  input.apply(Event::pointer_move({60, 70}, 2));
  input.apply(Event::pointer_up(1));
  CHECK(input.pointer(1) == nullptr);
  CHECK(input.pointer(2)->at == Vec2{60, 70});
  CHECK(input.pointer(2)->pressed_at == Vec2{50, 50});
  CHECK(input.events().back().at == Vec2{10, 10});
}

}  // namespace
}  // namespace playproof
