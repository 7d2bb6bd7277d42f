#pragma once

#include "explore/observe/leaves.hpp"
#include "project/project.hpp"

namespace playproof::oracles {

/// Where play is at one moment, as far as fields tell.
struct Whereabouts {
  /// Of the screen, or the game's mode.
  std::uint64_t scene = 0;
  /// Of the hero and whatever else is alone of its kind.
  std::vector<double> position;
  /// The level, if that is known; in a game that draws nothing, whatever may be the level.
  std::vector<double> counts;

  friend bool operator==(const Whereabouts&, const Whereabouts&) = default;
};
PLAYPROOF_FIELDS(Whereabouts, scene, position, counts)

class WhereaboutsReader {
 public:
  WhereaboutsReader(const Project& project, const Session& session);

  Whereabouts read() const;

 private:
  const Instance* game_;
  std::vector<Leaf> scene_;
  std::vector<Leaf> position_;
  std::vector<Leaf> counts_;
};

/// The usual keys that a program has, and those that were found to act in it.
std::vector<Key> keys_of_play(const Project& project, const Game& game);

}  // namespace playproof::oracles
