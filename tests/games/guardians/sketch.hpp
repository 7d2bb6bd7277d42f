#pragma once

#include <string>
#include <vector>

#include "game.hpp"
#include "sim/bodies.hpp"
#include "testing/catch.hpp"
#include "testing/play.hpp"

// Small stages for tests.
namespace guardians {

using pp::about;
using pp::contains;
using pp::Key;
using Night = pp::Play<Guardians>;
using Rows = std::vector<std::string>;

/// A stage file whose map begins on line 5. `keys` is one line of further keys.
inline std::string sketch(const Rows& rows, const std::string& things = "",
                          const std::string& keys = "") {
  std::string text = "format = 1\nname = \"Sketch\"\n" + keys + "\nmap = '''\n";
  for (const std::string& row : rows) {
    text += row + "\n";
  }
  return text + "'''\n[things]\n" + things + "\n";
}

inline pp::StageChoice choice_of(const std::string& text) {
  return {.chosen = {.name = "sketch", .file = "sketch.toml", .text = text}, .asked_for = true};
}

inline Night::Options night_of(const Rows& rows, const std::string& things = "",
                               const std::string& keys = "") {
  return {.stage = choice_of(sketch(rows, things, keys))};
}

inline bool is_active(const Night& night, char letter) {
  const Stage& stage = stage_of(night.world(), night.state());
  return (night.state().active & thing_bit(thing_lettered(stage, letter) - stage.things.data())) !=
         0;
}

/// Holds `keys` for a while, then lets go and waits for things to settle.
inline void hold(Night& night, pp::Keys keys, double seconds) {
  night.hold_only(keys).wait_seconds(seconds).hold_only({}).wait_seconds(0.4);
}

/// Walks or flies the beast under control to the middle of a column.
inline void walk_to(Night& night, int column) {
  const auto offset = [&](const State& state) {
    return column + 0.5 - state.beast(state.controlled).x;
  };
  const double way = offset(night.state()) > 0 ? 1 : -1;
  night.hold_only(way > 0 ? Key::right : Key::left)
      .until([&](const State& state) { return offset(state) * way < 0.1; }, 2400)
      .hold_only({})
      .wait(12);
}

inline void cheat(Night& night, const std::string& name, const std::vector<std::string>& words) {
  const auto& cheats = night.instance().checks().cheats;
  std::ranges::find(cheats, name, &pp::BoundChecks::Cheat::name)->run(pp::CheatArguments(words));
}

}  // namespace guardians
