#include "explore/run/minimise.hpp"

#include "testing/property.hpp"

namespace playproof {
namespace {

/// Fails when B is pressed at least ten ticks after A.
std::optional<std::int64_t> a_then_b(const Route& route) {
  std::optional<std::int64_t> first;
  for (const auto& [tick, event] : route.events) {
    if (event == Event::key_down(Key::a) && !first) {
      first = tick;
    } else if (event == Event::key_down(Key::b) && first && tick >= *first + 10 &&
               tick < route.ticks) {
      return tick + 1;
    }
  }
  return std::nullopt;
}

TEST_CASE("shrinking leaves only the events and ticks that the failure needs") {
  property("for any noise", [] {
    Route route;
    for (const Key needed : {Key::a, Key::b}) {
      for (int noise = *any_int(0, 40); noise > 0; --noise) {
        route.add(Event::key_down(static_cast<Key>(*any_int(0, 8))));
        route.ticks += *any_int(0, 50);
      }
      route.add(Event::key_down(needed));
      route.ticks += 10;
    }
    const Route least{{{0, Event::key_down(Key::a)}, {10, Event::key_down(Key::b)}}, 11};
    RC_ASSERT(minimised(route, a_then_b) == least);
  });
}

TEST_CASE("shrinking keeps to its budget") {
  int tries = 0;
  const Route route{std::vector<TimedEvent>(100), 1000};
  const auto only_whole = [&](const Route& tried) {
    ++tries;
    return tried == route ? std::optional(route.ticks) : std::nullopt;
  };
  CHECK(minimised(route, only_whole, {.tries = 7}) == route);
  CHECK(tries == 7);
}

}  // namespace
}  // namespace playproof
