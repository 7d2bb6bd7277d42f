#pragma once

#include <string>
#include <vector>

#include "layers/compare/shape.hpp"
#include "project/project.hpp"

namespace playproof::compare {

/// Something about a build that changes play but lies in no state, such as its tick rate.
struct Trait {
  std::string name;
  std::string value;
  /// Empty if it holds for all.
  std::string stage;
};
PLAYPROOF_FIELDS(Trait, name, value, stage)

/// What a build tells of a game before any play.
struct GameDescription {
  struct Stage {
    std::string name;
    /// Of its file.
    std::uint64_t digest = 0;
    bool opens = false;
  };

  /// All of the build's. The rest is empty if the game is not among them.
  std::vector<std::string> games;
  Shape shape;
  std::vector<Stage> stages;
  std::vector<Key> keys;
  std::vector<Axis> axes;
  bool pointer = false;
  std::vector<Trait> traits;
};
PLAYPROOF_FIELDS(GameDescription::Stage, name, digest, opens)
PLAYPROOF_FIELDS(GameDescription, games, shape, stages, keys, axes, pointer, traits)

/// The traits that a front end adds to any game.
using HostTraits = std::vector<Trait> (*)(const Game&);

GameDescription description_of(const Project& project, const std::string& game_name,
                               HostTraits host_traits);

}  // namespace playproof::compare
