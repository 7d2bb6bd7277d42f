#pragma once

#include <cstdint>

#include "playproof/list.hpp"

#include "sim/tuning.hpp"

namespace knot {

inline constexpr int most_beads = 17;
inline constexpr int most_cords = 40;

/// Where each bead is, in board units.
using Beads = pp::List<Vec2, most_beads>;
/// One bit for each bead, or each cord, by index.
using BeadSet = std::uint32_t;
using CordSet = std::uint64_t;

constexpr BeadSet bead_bit(int bead) {
  return BeadSet{1} << static_cast<unsigned>(bead);
}

constexpr CordSet cord_bit(int cord) {
  return CordSet{1} << static_cast<unsigned>(cord);
}

inline bool within_range(Vec2 at) {
  return std::fabs(at.x) <= bead_range.x + tolerance && std::fabs(at.y) <= bead_range.y + tolerance;
}

struct Cord {
  int from = 0;
  int to = 0;
  /// In a tied dorae, its control point lies this far from its midpoint, per unit of its length.
  Vec2 bend;
};

/// Which beads the cords join. This much of a knot is in plain sight; its solution is not.
struct Net {
  pp::List<Cord, most_cords> cords;
  std::array<CordSet, most_beads> cords_of{};
};

void join(Net& net, const Cord& cord);

/// Where a bead lies before the tangling begins.
struct Seat {
  double angle = 0;
  double radius = 0;
};

struct Shape {
  /// 0 for the dorae.
  int petals = 0;
  Net net;
  /// A solution, and the tied form.
  Beads home;
  pp::List<Seat, most_beads> seats;
  CrossingRange range;
};

/// For knots 1 to `shape_count`.
Shape make_shape(int knot);

}  // namespace knot
