#pragma once

#include <functional>

#include "film/footage.hpp"
#include "mutate/workshop.hpp"

namespace playproof::mutate {

struct TrialOptions {
  int workers = 1;
  /// The report's folder.
  fs::path out;
  /// For each mutant that no check notices; 0 for the project's own.
  std::int64_t hunt_ticks = 0;
  std::function<void(double share, const std::string& status)> progress;
};

/// Builds the mutants, runs on each the checks that reach it, and compares each that those let
/// through with the game as it is. Throws BadInput if the gate fails with no mutant on.
void try_mutants(const Project& project, const Workshop& workshop, const TrialOptions& options,
                 std::span<Mutant> mutants);

/// Of the mutants that `try_mutants` has had.
film::Footage footage_of_mutant(const Project& project, const Workshop& workshop,
                                std::span<Mutant> mutants, std::size_t number,
                                const film::Order& order);

}  // namespace playproof::mutate
