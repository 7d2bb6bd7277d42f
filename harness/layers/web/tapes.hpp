#pragma once

#include "project/project.hpp"

namespace playproof::web {

/// A stored tape with its game named and its stage within it, as a browser has no files.
struct WholeTape {
  std::string name;
  std::string stage;
  std::string text;
};

/// Each throws BadInput for a tape that cannot be read.
std::vector<WholeTape> whole_witnesses(const Project& project, const Game& game);
std::vector<WholeTape> whole_scenes(const Project& project, const Game& game);

}  // namespace playproof::web
