#pragma once

#include <map>
#include <span>

#include "mutate/mutant.hpp"
#include "mutate/recipe.hpp"
#include "project/build/side_build.hpp"
#include "project/project.hpp"

namespace playproof::mutate {

/// A copy of the project, outside its working tree, that is built with mutants in it.
class Workshop {
 public:
  /// Each shard has its own. Throws BadInput unless this program lies in a build of these games.
  Workshop(const Project& project, std::span<const Game* const> games, int shard);

  const Recipe& recipe_of(const Game& game) const { return recipes_.at(game.name); }

  /// For files that last no longer than one run.
  fs::path scratch() const { return side_.folder() / "scratch"; }

  /// Where the copy has something of the working tree's.
  fs::path place_of(const fs::path& own_place) const { return side_.place_in(tree(), own_place); }
  fs::path program() const { return side_.program_in(tree()); }

  /// A mutant's number is its place among these. Those that do not compile become `not_built`.
  void build(std::span<Mutant> mutants) const;

  /// Builds the traced copy of `program`, and returns it.
  fs::path traced_program() const;

 private:
  fs::path tree() const { return side_.folder() / "tree"; }
  void insist_on_copies(const std::map<fs::path, std::string>& texts) const;

  Provenance own_;
  std::map<std::string, Recipe> recipes_;
  SideBuild side_;
};

}  // namespace playproof::mutate
