#pragma once

#include <set>
#include <string>
#include <vector>

#include "layers/compare/base.hpp"
#include "project/source_text.hpp"

namespace playproof::compare {

/// What a game was compiled from in two builds. A file has the same name on both sides.
struct SourcePair {
  SourceFiles before;
  SourceFiles after;
  /// The macros that the compiler was given otherwise.
  std::set<std::string> definitions;
  /// The files that libraries of the project are compiled from, which are not traced.
  std::set<std::string> untraced;
  /// Why there may be more to the change.
  std::vector<std::string> doubts;
  /// For a program: the changed build's lines that have code, and whether an optimiser made it.
  std::optional<LineMap> code;
  bool is_optimised = false;
  /// The texts, before and after, of the files that differ.
  std::map<std::string, std::pair<std::string, std::string>> edited;
};

SourcePair sources_of_both(const Project& project, const Game& game, const Base& base);
/// Only the texts, of two runners that are both bases.
SourcePair sources_of_bases(const std::string& game, const Base& before, const Base& after);

}  // namespace playproof::compare
