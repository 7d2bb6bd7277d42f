#include "checks/drags.hpp"

#include <bit>

#include "sim/crossings.hpp"

namespace knot {
namespace {

/// The length at which a cord feels no strain.
constexpr double easy_length = 0.45;
constexpr int coarse_grid_steps = 6;
constexpr int finest_grid_steps = 24;

/// For each pair of beads, the fewest cords that lead from one to the other.
using Hops = std::array<std::array<int, most_beads>, most_beads>;

Hops hops_of(const Net& net, int bead_count) {
  std::array<BeadSet, most_beads> neighbours{};
  for (const Cord& cord : net.cords) {
    neighbours[cord.from] |= bead_bit(cord.to);
    neighbours[cord.to] |= bead_bit(cord.from);
  }
  Hops hops{};
  for (int from = 0; from < bead_count; ++from) {
    BeadSet seen = 0;
    for (BeadSet ring = bead_bit(from), steps = 0; ring != 0; ++steps) {
      seen |= ring;
      BeadSet beyond = 0;
      for (; ring != 0; ring &= ring - 1) {
        hops[from][std::countr_zero(ring)] = static_cast<int>(steps);
        beyond |= neighbours[std::countr_zero(ring)];
      }
      ring = beyond & ~seen;
    }
  }
  return hops;
}

/// The weighted mean of where each other bead would like this one to be.
Vec2 easiest_spot(const Hops& hops, const Beads& beads, int bead) {
  Vec2 sum;
  double weights = 0;
  for (int other = 0; other < beads.size(); ++other) {
    if (const int apart = hops[bead][other]; apart > 0) {
      const double weight = 1.0 / (apart * apart);
      sum +=
          (beads[other] + normalized(beads[bead] - beads[other]) * (easy_length * apart)) * weight;
      weights += weight;
    }
  }
  return sum / weights;
}

/// Somewhere else, even if it is no better than where the bead is.
Vec2 clearest_spot(const Net& net, Beads beads, int bead, int grid_steps) {
  const Vec2 from = beads[bead];
  Vec2 best = from;
  int fewest = std::numeric_limits<int>::max();
  for (int row = 0; row <= grid_steps; ++row) {
    for (int column = 0; column <= grid_steps; ++column) {
      beads[bead] = {pp::lerp(-bead_range.x, bead_range.x, 1.0 * column / grid_steps),
                     pp::lerp(-bead_range.y, bead_range.y, 1.0 * row / grid_steps)};
      const int load = count_involving(net, beads, bead_bit(bead), fewest - 1);
      if (load < fewest && distance(beads[bead], from) > touch_distance) {
        fewest = load;
        best = beads[bead];
      }
    }
  }
  return best;
}

}  // namespace

double strain_of(const Net& net, const Beads& beads) {
  const Hops hops = hops_of(net, beads.size());
  double strain = 0;
  for (int a = 0; a < beads.size(); ++a) {
    for (int b = 0; b < a; ++b) {
      const double stretch = distance(beads[a], beads[b]) / (easy_length * hops[a][b]) - 1;
      strain += stretch * stretch;
    }
  }
  return strain;
}

std::vector<Drag> drags_worth_trying(const Net& net, const Beads& beads, int fineness) {
  const Hops hops = hops_of(net, beads.size());
  const Loads loads = loads_of(net, find_crossings(net, beads));
  const int grid_steps = std::min(coarse_grid_steps << fineness, finest_grid_steps);
  std::vector<Drag> drags;
  for (int bead = 0; bead < beads.size(); ++bead) {
    drags.push_back({bead, easiest_spot(hops, beads, bead)});
    if (loads[bead] > 0) {
      drags.push_back({bead, clearest_spot(net, beads, bead, grid_steps)});
    }
  }
  return drags;
}

}  // namespace knot
