#pragma once

#include "explore/run/lane.hpp"
#include "project/jobs/job.hpp"

// The built-in checks, as the monkey's layer and `run` use them.

namespace playproof {

struct OracleOptions {
  bool deep = true;
  int workers = 1;
};

/// For each built-in check, its findings; or else one result with its name, which has passed or is
/// skipped. `folder` takes their tapes and pictures.
std::vector<CheckResult> oracle_results(const GamePlan& plan, std::span<const Lane> lanes,
                                        std::span<const LaneState> states, const fs::path& folder,
                                        const OracleOptions& options);

/// Those that apply to a game, and that a run without deep checks leaves out.
std::vector<std::string> deep_oracles_of(const Project& project, const Game& game);

/// The check that a result or a signature is of; empty for any other.
std::string_view oracle_named_in(std::string_view name);

struct Rehearing {
  std::optional<Failure> failure;
  std::vector<CheckResult::Picture> pictures;
  /// Why it could not be judged.
  std::string obstacle;
};

/// Judges the tape of a built-in check's finding again. It is empty for any other tape.
Rehearing rehear(const Project& project, const Tape& tape, const fs::path& folder = {});

}  // namespace playproof
