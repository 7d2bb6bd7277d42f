#pragma once

#include <set>

#include "starter/recipe.hpp"
#include "starter/workbench.hpp"

// Compiles and links a game's files, to see what each gives and needs.
namespace playproof {

struct Symbols {
  /// Why the unit does not compile; or else empty.
  std::string error;
  std::set<std::string> defined;
  /// Those functions among them that no other file may define.
  std::set<std::string> functions;
  /// Variables that C allows several files to declare, under -fcommon.
  std::set<std::string> common;
  std::set<std::string> needed;

  bool has_main() const { return functions.contains("main") || functions.contains("SDL_main"); }
};

/// One for each unit. Those that have no object get one.
std::vector<Symbols> symbols_of(std::vector<Unit>& units, const Workbench& bench);

/// What the units use, and neither they nor the libraries define.
std::vector<std::string> undefined_in(const Recipe& recipe, const Workbench& bench);

}  // namespace playproof
