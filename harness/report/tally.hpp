#pragma once

#include <string>

#include "project/jobs/check.hpp"

namespace playproof {

/// How many checks ended each way.
struct Tally {
  int passed = 0;
  int failed = 0;
  int undecided = 0;
  int known = 0;
  int skipped = 0;
  double seconds = 0;

  void add(const CheckResult& check);
  int total() const { return passed + failed + undecided + known + skipped; }
};

/// Such as "2 failed, 40 passed": the worst first, and nothing of which there is none.
std::string to_string(const Tally& tally);

}  // namespace playproof
