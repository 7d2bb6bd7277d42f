#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bisect/judge.hpp"

namespace playproof::bisect {

struct Bisection {
  struct Skipped {
    std::string commit;
    std::string why;
  };

  std::string game;
  /// Empty if the tape plays at the bad revision as it does at the good one.
  std::string commit;
  Parting parting;
  /// The changed lines of that commit, as FILE:LINE.
  std::vector<std::string> lines;
  std::vector<Skipped> skipped;
  /// Those of them that come just before `commit`, and so may be the first in its place.
  std::vector<std::string> suspects;
  /// The builds of that commit and of the last good one before it, each named by its hash.
  compare::Base build;
  compare::Base parent;
};

/// Only kept builds are made and read. Throws BadInput.
Bisection bisect_tape(const Project& project, const Tape& tape, const std::string& good,
                      const std::string& bad);

}  // namespace playproof::bisect
