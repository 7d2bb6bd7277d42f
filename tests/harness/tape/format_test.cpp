#include "core/tape/format.hpp"

#include "testing/property.hpp"

namespace playproof {
namespace {

Route route_in(const Tape& tape) {
  Route route;
  for_each_command(tape, [&](const Command& line, int) {
    if (const auto* send = std::get_if<command::Send>(&line)) {
      std::ranges::for_each(send->events, [&](const Event& event) { route.add(event); });
    } else if (const auto* wait = std::get_if<command::Wait>(&line)) {
      route.ticks += ticks_in(wait->duration, 120);
    } else if (const auto* tap = std::get_if<command::Tap>(&line)) {
      route.add(Event::key_down(tap->key));
      ++route.ticks;
      route.add(Event::key_up(tap->key));
    }
    return true;
  });
  return route;
}

Event any_event() {
  const auto key = static_cast<Key>(*any_int(0, key_count - 1));
  const Vec2 at{*any_int(-9999, 9999) / 7.0, *any_int(-9999, 9999) / 3.0};
  const int id = *any_int(0, 3);
  const auto axis = static_cast<Axis>(*any_int(0, axis_count - 1));
  return *rc::gen::element(Event::key_down(key), Event::key_up(key), Event::pointer_down(at, id),
                           Event::pointer_move(at, id), Event::pointer_up(id),
                           Event::axis_move(axis, at.x / 2000), Event::resize({id + 1, 700}));
}

TEST_CASE("a written route reads back bit for bit") {
  property("for any route", [] {
    Route route;
    for (int count = *any_int(0, 30); count > 0; --count) {
      route.ticks += *any_int(0, 3);
      route.add(any_event());
    }
    RC_ASSERT(route_in(parse_tape(format_route(route), "a.tape")) == route);
  });
}

TEST_CASE("a written set-up reads back, with its stage inside it") {
  const TapeSetup setup{.game = "a game",
                        .seed = 4'000'000'000,
                        .stage = "밤 \"#1\"",
                        .stage_text = "map = '''\n #..# \n\n'''\n",
                        .tunes = {{"speed", "2.5"}},
                        .finding = "crash/SIGSEGV/a b"};
  const TapeSetup read = parse_tape(format_setup(setup), "a.tape").setup;
  CHECK(format_setup(setup).starts_with("playproof 1\n"));
  CHECK(read.game == setup.game);
  CHECK(read.seed == setup.seed);
  CHECK(read.stage == setup.stage);
  CHECK(read.stage_text == setup.stage_text);
  CHECK(read.tunes == setup.tunes);
  CHECK(read.finding == setup.finding);
}

TEST_CASE("case, CRLF, a BOM, tabs, blank lines and comments make no difference") {
  const Tape plain = parse_tape("down space\nwait 2.5s\nup space\n", "a.tape");
  const Tape typed =
      parse_tape("\xEF\xBB\xBF DOWN\tSpace # hold\r\n\r\nWait 300\r\nup \"SPACE\"", "a.tape");
  CHECK(route_in(typed) == route_in(plain));
  CHECK(route_in(parse_tape("wait 0.013s", "a.tape")).ticks == 2);
}

TEST_CASE("set, cheat and tune mark a tape as no proof") {
  CHECK_FALSE(parse_tape("start\nwait 1\ncamera 0 0 2\n", "a.tape").cheats);
  for (const char* line : {"set life 1", "cheat life 1", "tune drain 1"}) {
    CHECK(parse_tape(line, "a.tape").cheats);
  }
}

}  // namespace
}  // namespace playproof
