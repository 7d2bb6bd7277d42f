#pragma once

#include <optional>
#include <string>
#include <vector>

#include "playproof/describe.hpp"
#include "playproof/error.hpp"

#include "core/tape/route.hpp"

namespace playproof {

/// What the settings say of a game, in conditions and paths.
struct Declarations {
  struct Entry {
    std::string name;
    std::string text;
    Place place;
  };

  /// There is at most one of this.
  std::vector<Entry> lost;
  std::vector<Entry> goals;
  std::vector<Entry> forbidden;
  std::vector<Entry> invariants;
  std::vector<Entry> probes;

  bool empty() const {
    return lost.size() + goals.size() + forbidden.size() + invariants.size() + probes.size() == 0;
  }
};

/// A variable that play has shown to matter, or that may yet.
struct FoundProbe {
  std::string path;
  /// "position", "speed", "lives", "score", "level" or "mode". It is empty for one that has not
  /// been seen to change, which only the search heeds.
  std::string role;
  /// What the search calls it, if not by its path: the axes of one body are x, y and z.
  std::string alias;
};
PLAYPROOF_FIELDS(FoundProbe, path, role, alias)

/// All that is learnt of a game in looking for its probes.
struct Found {
  std::vector<FoundProbe> probes;
  /// For a program: the keys that act in play, and the input from its launch into play.
  std::vector<Key> keys;
  std::optional<Route> way_in;
};
PLAYPROOF_FIELDS(Found, probes, keys, way_in)

}  // namespace playproof
