#pragma once

#include <string>
#include <vector>

#include "project/jobs/check.hpp"

namespace playproof::oracles {

/// Lines over one axis, as evidence.
struct Plot {
  struct Line {
    std::string name;
    std::vector<double> values;
  };

  std::string title;
  /// Such as "tick"; and what that is for each line's first value.
  std::string axis;
  std::int64_t first = 0;
  std::vector<Line> lines;
};

/// Writes it as STEM.svg.
CheckResult::Picture write_plot(const Plot& plot, const std::string& stem);

/// Such as "12.5 M" or "300".
std::string rounded(double amount);

}  // namespace playproof::oracles
