#pragma once

#include "mutate/workshop.hpp"
#include "report/report.hpp"

namespace playproof::mutate {

struct Choice {
  std::vector<const Game*> games;
  /// Empty for all.
  std::vector<Part> parts;
  std::string changed_since;
  /// For each game, over all shards.
  std::size_t sample = 0;
  std::uint32_t seed = 1;
  std::optional<Shard> shard;
};

/// Finds every mutant that these games could have, and samples them. They are in order of place.
std::vector<Mutant> chosen_mutants(const Project& project, const Workshop& workshop,
                                   const Choice& choice, int workers);

}  // namespace playproof::mutate
