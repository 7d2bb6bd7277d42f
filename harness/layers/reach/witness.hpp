#pragma once

#include <optional>
#include <string>

#include "core/session.hpp"
#include "layers/reach/referee.hpp"
#include "project/project.hpp"

// A witness is a stored tape that reaches a goal: witnesses/STAGE/GOAL.tape if a search found it,
// and witnesses/STAGE/GOAL.designer.tape if someone played it.
namespace playproof::reach {

enum class Author : std::uint8_t { search, designer };

/// Relative to a folder of witnesses.
fs::path witness_path(std::string_view stage, std::string_view goal, Author author);

/// Where, in a layer's folder of a report, new and repaired witnesses wait for `witness update`.
inline fs::path repairs_folder(const fs::path& layer_folder) {
  return layer_folder / "repairs";
}

/// What a tape's input comes to.
struct Recording {
  TapeSetup setup;
  Route route;
  /// Whether the route begins at `start`, rather than at launch.
  bool started = false;
  /// A broken invariant. An `expect` or `until` that fails only ends the route.
  std::optional<Failure> failure;
  /// The first tick at which a `checkpoint` did not match.
  std::optional<std::int64_t> diverged_at;
};

/// Plays a tape, with every invariant checked. Throws BadInput, also for a tape that cheats.
Recording recording_of(const Project& project, const Tape& tape);

/// The set-up from which a goal is to be reached.
TapeSetup setup_of_goal(TapeSetup setup, const Goal& goal);

/// Plays the text of a tape in a fresh process, with every invariant checked. Nothing if it
/// reaches the goal there; otherwise what went wrong.
std::optional<Failure> confirm(const Project& project, const std::string& tape, std::size_t goal,
                               ActorSet actors);

}  // namespace playproof::reach
