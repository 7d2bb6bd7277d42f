#pragma once

#include "game.hpp"
#include "sim/layout.hpp"
#include "testing/catch.hpp"
#include "testing/play.hpp"

// What a player does, for the knot's tests.
namespace knot {

using pp::about;
using pp::Event;
using pp::Key;

/// The design's figures are for this seed.
struct KnotOfSeven : Knot {
  static constexpr std::uint32_t default_seed = 7;
};
using Play = pp::Play<KnotOfSeven>;

inline void cheat(Play& play, std::string_view name, const std::vector<std::string>& words = {}) {
  const auto& cheats = play.instance().checks().cheats;
  const auto found = std::ranges::find(cheats, name, &pp::BoundChecks::Cheat::name);
  REQUIRE(found != cheats.end());
  found->run(pp::CheatArguments(words));
}

inline Vec2 pixel_of(const Play& play, int bead, pp::Window window = {}) {
  return to_pixels(play.state().beads[bead], window);
}

inline Play& click(Play& play, Vec2 pixel) {
  return play.send(Event::pointer_down(pixel)).send(Event::pointer_up()).wait(1);
}

/// Takes one step, to the tie's t = 0.
inline Play& start_tie(Play& play) {
  cheat(play, "solve");
  return play.wait(1);
}

}  // namespace knot
