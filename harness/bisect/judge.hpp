#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/tape/tape.hpp"
#include "layers/compare/base.hpp"
#include "layers/compare/item_divergence.hpp"

namespace playproof::bisect {

/// Where a tape first plays otherwise than at the good revision.
struct Parting {
  std::int64_t tick = 0;
  std::vector<compare::ItemDivergence> parts;
  /// How the tape fails there, if it does.
  std::string failure;
  /// Only the screen or the sound differs.
  bool is_of_senses = false;
};
PLAYPROOF_FIELDS(Parting, tick, parts, failure, is_of_senses)

/// Plays one tape on any build.
class Judge {
 public:
  virtual ~Judge() = default;

  /// Throws BadInput if that build cannot play the tape at all.
  virtual std::optional<Parting> parting_at(const compare::Base& build) const = 0;
  virtual std::vector<std::string> lines_to_blame(const compare::Base& build,
                                                  const compare::Base& parent,
                                                  const Parting& parting) const = 0;
};

/// Each throws BadInput if the tape fails on `good`, which must outlive the judge.
std::unique_ptr<Judge> judge_of_programs(const Project& project, const Game& game, const Tape& tape,
                                         const compare::Base& good);
std::unique_ptr<Judge> judge_of_runners(const Project& project, const Game& game, const Tape& tape,
                                        const compare::Base& good);

inline BadInput fails_at_good(const Tape& tape, const std::string& failure) {
  return BadInput({.file = tape.file}, "it fails at the good revision too: " + failure);
}

}  // namespace playproof::bisect
