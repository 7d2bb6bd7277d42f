#pragma once

#include <string>
#include <vector>

#include "project/build/provenance.hpp"

namespace playproof::mutate {

/// How the build compiles a game.
struct Recipe {
  struct Source {
    fs::path file;
    /// Those that decide how it is parsed.
    std::vector<std::string> flags;
  };

  fs::path folder;
  /// The sources and headers that people write, and that play may run.
  std::vector<fs::path> files;
  /// What is given to the compiler, with each batch taken apart.
  std::vector<Source> sources;
};

Recipe recipe_for(const Provenance& build, const std::string& game);

}  // namespace playproof::mutate
