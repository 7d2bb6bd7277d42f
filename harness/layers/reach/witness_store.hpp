#pragma once

#include <span>
#include <string>
#include <vector>

#include "project/jobs/survey.hpp"

// Changes to a project's stored witnesses. Game code runs in workers.
namespace playproof::reach {

/// The files among a game's witnesses that belong to no goal. `stages` is all of the game's own.
std::vector<fs::path> orphaned_witnesses(const Project& project, const Game& game,
                                         std::span<const StageSurvey> stages);

/// Writes a route that a search has found. A tape there that no search wrote is kept as FILE~.
void store_found_witness(const fs::path& file, std::string_view tape);

/// Stores a recording as the designer's route to `goal`; or, if that is empty, to the last goal
/// that it reaches. Returns the file. Throws BadInput if the tape cheats, breaks an invariant or
/// reaches no goal, and if such a route is stored already and `replace` is false.
/// With no `goal` at all, it is stored as a guide.
fs::path add_witness(const Project& project, const fs::path& tape_file,
                     const std::optional<std::string>& goal, bool replace);
/// Of tapes that searches set out from.
fs::path guides_folder(const Project& project, const Game& game);

struct WitnessUpdate {
  std::vector<fs::path> stored;
  std::vector<fs::path> dropped;
  /// Designers' routes and others' tapes that belong to no goal, which only a person may remove.
  std::vector<fs::path> kept;
  /// Repairs that do not work on this build.
  std::vector<fs::path> refused;
};

/// Stores the repairs in a report's folder, and drops orphans.
WitnessUpdate update_witnesses(const Project& project, const fs::path& report_folder);

}  // namespace playproof::reach
