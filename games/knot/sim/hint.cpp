#include "sim/hint.hpp"

#include "sim/crossings.hpp"

namespace knot {
namespace {

using Ranking = pp::List<int, most_beads>;

Ranking rank_beads(const Loads& loads, int count) {
  Ranking ranking;
  for (int bead = 0; bead < count; ++bead) {
    ranking.push_back(bead);
  }
  std::ranges::stable_sort(ranking, [&](int a, int b) { return loads[a] > loads[b]; });
  return ranking;
}

constexpr int grid_spots = hint_grid_side * hint_grid_side;

Vec2 grid_spot(int index) {
  const int column = index % hint_grid_side;
  const int row = index / hint_grid_side;
  return Vec2{hint_grid_step.x * column, hint_grid_step.y * row} - bead_range;
}

bool crowded(const Beads& beads, int moving, Vec2 spot) {
  for (int bead = 0; bead < beads.size(); ++bead) {
    const Vec2 gap = beads[bead] - spot;
    if (bead != moving && dot(gap, gap) < hint_clearance * hint_clearance) {
      return true;
    }
  }
  return false;
}

/// The spot at which `bead` has the lowest load, if that is lower than the `load` it has now.
std::optional<Vec2> best_spot(const Shape& shape, Beads beads, int bead, int load) {
  const Vec2 from = beads[bead];
  std::optional<Vec2> best;
  int to_match = load - 1;
  for (int index = 0; index <= grid_spots; ++index) {
    const Vec2 spot = index < grid_spots ? grid_spot(index) : shape.home[bead];
    if (crowded(beads, bead, spot)) {
      continue;
    }
    beads[bead] = spot;
    const bool wins_ties = !best || distance(from, spot) < distance(from, *best) - tolerance;
    const int most = wins_ties ? to_match : to_match - 1;
    const int load_there = count_involving(shape.net, beads, bead_bit(bead), most);
    if (load_there <= most) {
      best = spot;
      to_match = load_there;
    }
  }
  return best;
}

}  // namespace

int top_ranked_bead(const Net& net, const Beads& beads) {
  return rank_beads(loads_of(net, find_crossings(net, beads)), beads.size())[0];
}

std::optional<Hint> next_hint(const Shape& shape, const Beads& beads, bool homing) {
  const std::vector<Crossing> crossings = find_crossings(shape.net, beads);
  if (crossings.empty()) {
    return {};
  }
  const Loads loads = loads_of(shape.net, crossings);
  const Ranking ranking = rank_beads(loads, beads.size());
  for (const int bead : ranking) {
    if (homing || loads[bead] == 0) {
      break;
    }
    if (const auto spot = best_spot(shape, beads, bead, loads[bead])) {
      return Hint{.bead = bead, .to = *spot};
    }
  }
  for (const int bead : ranking) {
    if (distance(beads[bead], shape.home[bead]) > tolerance) {
      return Hint{.bead = bead, .to = shape.home[bead], .homing = true};
    }
  }
  return {};
}

std::optional<int> hints_to_solve(const Shape& shape, Beads beads, int most) {
  bool homing = false;
  for (int moves = 0; moves <= most; ++moves) {
    const std::optional<Hint> hint = next_hint(shape, beads, homing);
    if (!hint) {
      return count_crossings(shape.net, beads) == 0 ? std::optional(moves) : std::nullopt;
    }
    beads[hint->bead] = hint->to;
    homing = hint->homing;
  }
  return {};
}

}  // namespace knot
