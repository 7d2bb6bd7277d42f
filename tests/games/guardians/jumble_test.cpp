#include "playproof/rng.hpp"

#include "sketch.hpp"
#include "testing/property.hpp"

namespace guardians {
namespace {

/// A corridor with everything in it, in any order. The nights keep apart much that meets here.
Night::Options jumble(pp::Rng& rng) {
  std::string floor = "HFMO@pgwfE*...";
  for (int i = static_cast<int>(floor.size()) - 1; i > 0; --i) {
    std::swap(floor[i], floor[rng.below(i + 1)]);
  }
  std::string ground(floor.size(), '#');
  ground[floor.find('.')] = rng.chance(0.5) ? '_' : '#';
  const std::string air(floor.size(), '.');
  return night_of({air, air, floor, ground}, R"(
    p = { kind = "plate" }
    g = { kind = "gate", needs = ["p"] }
    w = { kind = "wind", height = 2 }
    f = { kind = "fire", height = 1 })");
}

}  // namespace

// Night checks the invariants after every tick, and throws when one breaks.
TEST_CASE("every invariant holds in random play, whatever stands beside what") {
  constexpr std::array beasts{Key::digit1, Key::digit2, Key::digit3};
  constexpr std::array ways{Key::left, Key::right};
  constexpr std::array deeds{Key::up, Key::down, Key::space};
  pp::property("in jumbled corridors", [&](std::uint32_t seed) {
    pp::Rng rng{seed};
    for (int corridor = 0; corridor < 6; ++corridor) {
      Night night(jumble(rng));
      for (int move = 0; move < 300; ++move) {
        pp::Keys keys = rng.pick(ways);
        keys.add(rng.chance(0.5) ? rng.pick(deeds) : rng.pick(beasts));
        keys.add(night.state().state == Mode::cleared ? Key::r : Key::m);
        night.hold_only(keys).wait(1 + rng.below(60)).hold_only({});
      }
      RC_ASSERT(in_a_night(night.state()));
    }
  });
}

}  // namespace guardians
