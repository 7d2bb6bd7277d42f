#pragma once

#include "core/session.hpp"
#include "explore/corpus/trail.hpp"
#include "project/jobs/check.hpp"
#include "project/project.hpp"

// An oracle is a check that needs nothing from a game's author. It judges the tapes of a campaign.

namespace playproof::oracles {

/// What there is to judge.
struct Hearing {
  const Project& project;
  const Game& game;
  /// The likeliest to show something come first.
  std::vector<Trail> tapes;
  /// How many the campaign has played. Each oracle takes a share.
  std::int64_t ticks = 0;
  /// The campaign has dared with this program, and not lost.
  bool may_dare = false;
};

struct Finding {
  /// Its `stack` has all the evidence that is text.
  Failure failure;
  std::vector<CheckResult::Picture> pictures;
};
PLAYPROOF_FIELDS(Finding, failure, pictures)

/// What may be a finding, with two tapes that may show it.
struct Suspect {
  std::string signature;
  std::string whole;
  std::string shrunk;
};
PLAYPROOF_FIELDS(Suspect, signature, whole, shrunk)

struct Sweep {
  std::vector<Suspect> suspects;
  /// Such as "12 cycles of play", for a pass.
  std::string looked_at;
  /// Why it does not apply after all.
  std::string obstacle;

  bool suspects_one(const std::string& signature) const {
    return std::ranges::count(suspects, signature, &Suspect::signature) > 0;
  }
};
PLAYPROOF_FIELDS(Sweep, suspects, looked_at, obstacle)

/// One tape to judge.
struct Case {
  const Project& project;
  const Game& game;
  Trail trail;
  /// What is looked for.
  std::string signature;
  /// Pictures have names that begin so. With none, none is made.
  std::string evidence;
};

/// Its functions play the game, and so are called in workers; but for `obstacle`.
struct Oracle {
  /// Its signatures begin with this and a slash.
  const char* name = nullptr;
  bool (*is_deep)(const Game&) = nullptr;
  /// Why it cannot apply; empty if it may.
  std::string (*obstacle)(const Project&, const Game&) = nullptr;
  Sweep (*sweep)(const Hearing&) = nullptr;
  std::vector<Finding> (*judge)(const Case&) = nullptr;
};

extern const Oracle memory_oracle;
extern const Oracle leak_oracle;
extern const Oracle hitch_oracle;
extern const Oracle frame_rate_oracle;
extern const Oracle save_oracle;
extern const Oracle flash_oracle;

}  // namespace playproof::oracles
