#pragma once

// Which shots a person means. Filters are GAME or GAME/SHOT, where SHOT may also be a scene or a
// shell pattern; none means all.

#include <set>
#include <span>

#include "layers/golden/scene.hpp"

namespace playproof {

struct ShotFilter {
  const Game* game;
  std::string pattern;

  /// A pattern that is one of the `names` picks that alone, whatever signs it has in it.
  bool picks(const std::string& name, std::span<const std::string> names) const;
};

std::vector<ShotFilter> parse_filters(const Project& project, std::span<const std::string> words);

/// A scene, and those of its shots that are wanted.
struct Wanted {
  const Game* game;
  SceneTape scene;
  std::set<std::string> shots;
};

/// Throws BadInput for a filter that matches nothing.
std::vector<Wanted> wanted_shots(const Project& project, std::span<const std::string> words);

}  // namespace playproof
