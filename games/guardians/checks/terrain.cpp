#include "checks/terrain.hpp"

#include <cmath>
#include <numeric>

namespace guardians {
namespace {

constexpr unsigned walls = Cell::rock | Cell::gate;
constexpr unsigned floors = Cell::rock | Cell::ledge;
constexpr unsigned draughts = Cell::wind | Cell::fire;
/// What is walked to, and may also have to be jumped over so as not to set it off.
constexpr unsigned triggers = Cell::latch | Cell::exit | Cell::weighs;
constexpr unsigned anything = ~unsigned{Cell::restful | Cell::weighs};
/// How far from a beat a beast must begin to mind where its night thing is.
constexpr int beat_margin = 2;

/// The whole tiles that a jump climbs with something to spare.
int climb_of(double jump_height) {
  return static_cast<int>(std::floor(jump_height - 0.1));
}

/// How far the fox goes in a jump on the level, with no dash.
double fox_leap_of(const Tuning& tuning) {
  return tuning.fox_speed * std::sqrt(8 * tuning.fox_jump / std::max(1.0, tuning.gravity));
}

class Regions {
 public:
  explicit Regions(std::size_t tiles) : leaders_(tiles) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  int of(int tile) {
    while (leaders_[tile] != tile) {
      tile = leaders_[tile] = leaders_[leaders_[tile]];
    }
    return tile;
  }
  void join(int first, int second) { leaders_[of(second)] = of(first); }

 private:
  std::vector<int> leaders_;
};

template <class Visit>
void for_each_tile(const Stage& stage, Visit visit) {
  for (int y = 0; y < stage.height; ++y) {
    for (int x = 0; x < stage.width; ++x) {
      visit(x, y);
    }
  }
}

}  // namespace

Terrain::Terrain(const Stage& stage, const Tuning& tuning, ThingSet gone)
    : stage_(&stage), gone_(gone), spots_(stage.cells.size()), stone_places_(stage.cells.size()) {
  mark_beats();
  mark_stone_places();
  mark_regions(Who::haetae, climb_of(tuning.haetae_jump), 0);
  mark_regions(Who::fox, climb_of(tuning.fox_jump), static_cast<int>(0.8 * fox_leap_of(tuning)));
  mark_leaps(tuning);
  mark_regions(Who::magpie, 0, 0);
  mark_stone_runs(static_cast<int>(std::ceil(tuning.fox_jump)));
  const int above = static_cast<int>(std::ceil(tuning.haetae_jump));
  const int aside = static_cast<int>(std::ceil(tuning.haetae_speed));
  for_each_tile(stage, [&](int x, int y) {
    Spot& spot = spots_[index_of(x, y)];
    spot.open = !has(x, y, walls | draughts) && !stone_places_[index_of(x, y)];
    // Waiting at the exit is of use only where a night thing cuts short the stay on a plate.
    spot.touchy = has(x, y, Cell::gate | draughts | (weighing_beats_ != 0 ? Cell::exit : 0));
    spot.idle_perch = !is_safe_to_wait_in(Who::magpie, x, y) &&
                      !has(x, y, Cell::weighs | Cell::gate | draughts) &&
                      is_clear(Who::magpie, x, y - 1) && !has(x, y + 1, Cell::gate | Cell::ledge);
    spot.in_the_open =
        is_safe_to_wait_in(Who::fox, x, y) &&
        (is_safe_to_wait_in(Who::fox, x - 1, y) || is_safe_to_wait_in(Who::fox, x + 1, y));
    spot.worth_a_hop = spot.near_beats != 0 || is_near_a_trigger(x, y) ||
                       !is_featureless(x - aside, y - above, x + aside, y);
  });
}

bool Terrain::has(int x, int y, unsigned flags) const {
  const Cell& cell = stage_->cell(x, y);
  const bool gone = cell.has(Cell::gate) && (gone_ & thing_bit(cell.index)) != 0;
  return cell.has(gone ? flags & ~unsigned{Cell::gate} : flags);
}

bool Terrain::is_near_a_trigger(int x, int y) const {
  return std::ranges::any_of(std::array{-2, -1, 1, 2},
                             [&](int dx) { return has(x + dx, y, triggers); });
}

/// Whether a stretch is bare air over bare rock.
bool Terrain::is_featureless(int left, int top, int right, int bottom) const {
  for (int x = left; x <= right; ++x) {
    for (int y = top; y <= bottom; ++y) {
      // A flat roof is nothing to jump for.
      const bool roof = y < bottom && has(x, y, Cell::rock) && has(x - 1, y, Cell::rock) &&
                        has(x + 1, y, Cell::rock);
      const unsigned walked_to = y == bottom ? Cell::latch | Cell::bead | Cell::exit : 0;
      if (roof ? y == bottom - 1 : has(x, y, anything & ~walked_to)) {
        return false;
      }
    }
    if (!has(x, bottom + 1, Cell::rock)) {
      return false;
    }
  }
  return true;
}

void Terrain::mark_beats() {
  for (std::size_t i = 0; i < stage_->beats.size(); ++i) {
    const Beat& beat = stage_->beats[i];
    const int top = beat.start.y + 1 - static_cast<int>(std::ceil(beat.height));
    const std::uint32_t bit = 1U << i;
    for_each_tile(*stage_, [&](int x, int y) {
      const int aside = std::max({beat.start.x - x, x - beat.start.x - beat.span, 0});
      const int apart = std::max({top - y, y - beat.start.y, 0});
      Spot& spot = spots_[index_of(x, y)];
      const bool behind_rock = y > beat.start.y && has(x, beat.start.y + 1, Cell::rock);
      spot.near_beats |= aside <= beat_margin && apart <= beat_margin && !behind_rock ? bit : 0;
      spot.beats |= aside == 0 && apart == 0 ? bit : 0;
      weighing_beats_ |= aside <= 1 && apart == 0 && has(x, y, Cell::weighs) ? bit : 0;
    });
  }
}

void Terrain::mark_stone_places() {
  std::vector<bool> passed(spots_.size());
  std::vector<Tile> queue = stage_->stones;
  const bool stacks = stage_->stones.size() > 1;
  const auto is_borne = [&](Tile tile) {
    return has(tile.x, tile.y, Cell::pit) || has(tile.x, tile.y + 1, floors | Cell::gate) ||
           (stacks && has(tile.x, tile.y + 1, Cell::pit));
  };
  const auto visit = [&](int x, int y) {
    if (!has(x, y, Cell::rock) && !passed[index_of(x, y)]) {
      queue.push_back(tile_at(x, y));
    }
  };
  while (!queue.empty()) {
    const Tile tile = queue.back();
    queue.pop_back();
    passed[index_of(tile.x, tile.y)] = true;
    // One stone can fill a hole, and another go over it.
    const bool over_hole = stacks && has(tile.x, tile.y + 2, floors) &&
                           has(tile.x - 1, tile.y + 1, floors) &&
                           has(tile.x + 1, tile.y + 1, floors);
    if (is_borne(tile) || over_hole) {
      stone_places_[index_of(tile.x, tile.y)] = true;
      visit(tile.x - 1, tile.y);
      visit(tile.x + 1, tile.y);
    }
    if (!has(tile.x, tile.y, Cell::pit) && !has(tile.x, tile.y + 1, floors)) {
      visit(tile.x, tile.y + 1);
    }
  }
}

bool Terrain::is_clear(Who who, int x, int y) const {
  const unsigned bars =
      walls | (who == Who::haetae ? 0 : draughts) | (who == Who::magpie ? 0 : Cell::pit);
  return !has(x, y, bars);
}

/// A tile that a beast can always pass, and in which it is never in a stone's way.
bool Terrain::is_safe_to_wait_in(Who who, int x, int y) const {
  if (!is_clear(who, x, y) || (who != Who::magpie && !has(x, y + 1, floors))) {
    return false;
  }
  const bool room_to_pass = is_clear(who, x, y - 1) &&
                            (is_clear(who, x - 1, y - 1) || has(x - 1, y, Cell::rock)) &&
                            (is_clear(who, x + 1, y - 1) || has(x + 1, y, Cell::rock));
  const bool plugs_shaft = has(x, y + 1, Cell::gate | Cell::ledge) || has(x, y, Cell::pit);
  return !stone_places_[index_of(x, y)] || (room_to_pass && (who != Who::magpie || !plugs_shaft));
}

/// The next column to the right; or, past a gap with nothing in the way of a jump, its far side.
int Terrain::far_bank(int x, int y, int widest) const {
  const auto has_headroom = [&](int column) {
    return !has(column, y, walls | draughts) && !has(column, y - 1, walls | draughts) &&
           !has(column, y - 2, walls | draughts | floors);
  };
  for (int bank = x + 1; bank <= x + 1 + widest && has_headroom(x) && has_headroom(bank); ++bank) {
    if (has(bank, y + 1, floors)) {
      return bank;
    }
  }
  return x + 1;
}

/// Whether a wind rises here with nothing beside it to land on, so that it can be walked through.
bool Terrain::stands_clear(int x, int y) const {
  constexpr int highest_lift = 5;
  for (int row = y; row >= y - highest_lift; --row) {
    if (has(x, row, walls | Cell::fire) || has(x - 1, row, walls | floors | draughts) ||
        has(x + 1, row, walls | floors | draughts)) {
      return false;
    }
  }
  return has(x, y, Cell::wind);
}

bool Terrain::tempts_a_leap(int x, int y, Tile from, int climb) const {
  constexpr auto fox = static_cast<std::size_t>(Who::fox);
  if (has(x, y, Cell::rock | Cell::pit)) {
    return false;
  }
  const bool own_floor = at(x, y).region[fox] == at(from).region[fox];
  const bool floor = has(x, y + 1, floors | Cell::gate) && y >= from.y - climb;
  const bool prize = has(x, y, Cell::latch | Cell::bead | Cell::exit | Cell::wind);
  const bool bump = std::abs(x - from.x) <= 3 &&
                    (at(x, y).beats != 0 || (floor && y != from.y) || (y == from.y && !floor));
  return bump || (!own_floor && (floor || prize));
}

void Terrain::mark_leaps(const Tuning& tuning) {
  const int climb = static_cast<int>(tuning.fox_jump) + static_cast<int>(stage_->stones.size());
  const double level_reach = 1.5 * fox_leap_of(tuning) + tuning.dash_speed * tuning.dash_seconds;
  const int reach = std::min(static_cast<int>(level_reach) + 1, max_columns);
  for_each_tile(*stage_, [&](int x, int y) {
    // What lies lower is got at from an edge, and every edge is worth a leap.
    bool tempted = !is_safe_to_wait_in(Who::fox, x, y) || is_near_a_trigger(x, y);
    for (int row = y - climb - 2; row <= y + 1 && !tempted; ++row) {
      for (int column = x - reach; column <= x + reach && !tempted; ++column) {
        const bool in_range = row <= y || std::abs(column - x) <= 3;
        tempted = in_range && tempts_a_leap(column, row, tile_at(x, y), climb);
      }
    }
    spots_[index_of(x, y)].worth_a_leap = tempted;
  });
}

void Terrain::mark_regions(Who who, int climb, int widest_gap) {
  Regions regions(spots_.size());
  const auto link = [&](int x, int y, int other_x, int other_y) {
    if (is_safe_to_wait_in(who, other_x, other_y)) {
      regions.join(index_of(x, y), index_of(other_x, other_y));
    }
  };
  for_each_tile(*stage_, [&](int x, int y) {
    if (!is_safe_to_wait_in(who, x, y)) {
      return;
    }
    link(x, y, far_bank(x, y, widest_gap), y);
    if (who == Who::magpie) {
      link(x, y, x, y + 1);
    } else if (stands_clear(x + 1, y)) {
      link(x, y, x + 2, y);
    }
    for (int up = 1; up <= climb && is_clear(who, x, y - up); ++up) {
      for (int across = -1; across <= 1; ++across) {
        link(x, y, x + across, y - up);
      }
    }
  });
  for (int tile = 0; tile < std::ssize(spots_); ++tile) {
    spots_[tile].region[static_cast<std::size_t>(who)] =
        static_cast<std::uint16_t>(regions.of(tile));
  }
}

/// As a step, a stone is at its best right under or beside what it is a step to, or at the end of
/// its floor. Anywhere between, one place is like the next.
void Terrain::mark_stone_runs(int climb) {
  bool in_run = false;
  for_each_tile(*stage_, [&](int x, int y) {
    const bool plain = at(x, y).near_beats == 0 && !has(x, y, anything | Cell::weighs) &&
                       is_featureless(x - 1, y - climb - 1, x + 1, y);
    spots_[index_of(x, y)].stone_run =
        plain && in_run ? at(x - 1, y).stone_run : static_cast<std::uint16_t>(index_of(x, y));
    in_run = plain;
  });
}

}  // namespace guardians
