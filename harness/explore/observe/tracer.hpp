// A runner has a traced copy, whose games tell of each block that they run and each comparison that
// they make. A *site* is one such place in the program.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "platform/files.hpp"

namespace playproof {

using Site = std::uint32_t;

/// A site, and the way in which it was met.
struct Hit {
  /// The way of a block, and of a comparison of equal operands. Those of a first operand that is
  /// less come next, and then those of a greater one, each from the nearest to the furthest.
  static constexpr std::uint32_t equal = 0;
  static constexpr std::uint32_t distances = 31;

  Site site = 0;
  std::uint32_t way = equal;

  /// 0 for equal, 1 for less and 2 for greater.
  std::uint32_t side() const { return (way + distances - 1) / distances; }
};

struct SourceLine {
  /// Relative to the project.
  std::string file;
  int line = 0;

  friend auto operator<=>(const SourceLine&, const SourceLine&) = default;
};

struct LineSites {
  /// The line has run when any of these has.
  std::vector<Site> blocks;
  std::vector<Site> comparisons;
  /// The blocks again, each with a column at which it has code.
  std::vector<std::pair<int, Site>> by_column;
};

/// The lines of a game that have code.
using LineMap = std::map<SourceLine, LineSites>;

struct Tracer {
  static constexpr std::size_t most_sites = std::size_t{1} << 23U;

  /// A bit for each way of each site. A hit is listed only if its bit is clear, and sets it.
  std::array<std::uint64_t, most_sites> met;
  std::array<Hit, std::size_t{1} << 18U> hits;
  std::size_t hit_count;
  /// For these files, which are named from the project at `root`.
  LineMap (*lines_in)(const fs::path& root, const std::vector<std::string>& files);

  /// Has the hit listed again when it next happens.
  void rearm(Hit hit) { met[hit.site] &= ~(std::uint64_t{1} << hit.way); }
};

/// Null in a program that is not traced.
inline Tracer* tracer = nullptr;

}  // namespace playproof
