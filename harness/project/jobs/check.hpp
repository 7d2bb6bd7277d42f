#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "project/jobs/facts.hpp"

namespace playproof {

enum class Status : std::uint8_t { passed, failed, undecided, known, skipped };

std::string_view name_of(Status status);
/// Throws BadInput with the nearest valid name.
Status status_named(std::string_view name);

/// One line of the report. A job fills in what it knows; an empty `game` or `name`, the layer, the
/// job and the time are filled in for it.
struct CheckResult {
  /// A PNG that explains the result, such as "golden", "actual", "difference" or "map".
  struct Picture {
    std::string role;
    std::string file;
  };

  std::string game;
  std::string layer;
  /// A job's name, or that name and more after a slash.
  std::string name;
  Status status = Status::failed;
  /// One line that stands alone; for a pass, a note such as "route changed".
  std::string message;

  /// For a check that did not pass.
  std::string expected;
  std::string happened;
  /// Longer text, such as a stack or a test's output.
  std::string details;
  /// The command that shows it again. If empty, it becomes `run TAPE`, or else `verify --check`.
  std::string replay;

  /// The file of the tape that shows it, if any.
  std::string tape;
  std::vector<Picture> pictures;
  Facts facts;
  double seconds = 0;
  /// The name of the job that gave it. Only the report of a shard stores it.
  std::string job;
  /// As from `portable_command`. The report fills it in.
  std::string portable_replay;
};
PLAYPROOF_FIELDS(CheckResult::Picture, role, file)
PLAYPROOF_FIELDS(CheckResult, game, layer, name, status, message, expected, happened, details,
                 replay, tape, pictures, facts, seconds, job, portable_replay)

/// Adds to the message and to the notice, unless `words` is empty.
void add_notice(CheckResult& result, const std::string& words);

/// Whether this result keeps the gate from passing.
inline bool blocks(const CheckResult& result) {
  return result.status == Status::failed || result.status == Status::undecided;
}

}  // namespace playproof
