#include <cmath>

#include "checks/moves.hpp"
#include "sim/bodies.hpp"

namespace guardians {

bool Offer::is_by_a_column() const {
  const Box around = box_at(tile_.x + 0.5, tile_.y + 2.0, 3);
  bool found = false;
  for_each_cell(*stage_, around,
                [&](const Cell& cell, int, int) { found |= cell.has(Cell::wind | Cell::fire); });
  return found;
}

void Offer::offer_flight() const {
  const auto rock = [&](int dx, int dy) { return has(dx, dy, Cell::rock); };
  const bool by_orb = state_->orb.state == OrbState::loose &&
                      std::fabs(state_->orb.x - beast_->x) < 2 &&
                      std::fabs(state_->orb.y - beast_->y) < 2;
  // Hugging a wall or a roof gets the magpie to no new tile, but may get it past a column.
  const bool hugs = by_orb || !terrain_->at(tile_).open || is_by_a_column() ||
                    has(-1, 1, Cell::latch | Cell::exit) || has(1, 1, Cell::latch | Cell::exit);
  const bool may_dive = !beast_->grounded || !rock(0, 1);
  const bool may_climb = !rock(0, -1) || hugs;
  for (const int way : {1, -1}) {
    if (!is_against_rock(way) && (!rock(way, 0) || beast_->grounded || hugs)) {
      hold(across(way));
    }
    if (way > 0 ? may_dive : may_climb) {
      hold(along(way));
    }
    offer_diagonals(way, by_orb);
  }
  if (!beast_->grounded && (has(0, 1, Cell::ledge) || beast_->in_wind)) {
    hold({}, 4);
  }
}

/// A diagonal slides along a wall into a gap, and gains or keeps height across a column or over
/// something that is not to be touched.
void Offer::offer_diagonals(int way, bool by_orb) const {
  const auto open = [&](int dx, int dy) { return terrain_->at(tile_.x + dx, tile_.y + dy).open; };
  const bool in_wind = has(0, 0, Cell::wind) || has(way, 0, Cell::wind);
  const bool must_keep_up = is_by_a_column() || has(0, 1, Cell::latch | Cell::exit) ||
                            has(way, 1, Cell::latch | Cell::exit);
  for (const int dy : {1, -1}) {
    const bool into_gap = (!has(way, 0, Cell::rock) && !open(way, -dy)) ||
                          (!has(0, dy, Cell::rock) && !open(-way, dy));
    if (into_gap || by_orb || in_wind || (dy < 0 && must_keep_up)) {
      hold(pp::joined(across(way), along(dy)), 2);
    }
  }
}

void Offer::offer_orb() const {
  const Orb& orb = state_->orb;
  const bool takes = orb.state == OrbState::loose && box_of(*state_, who_).overlaps(box_of(orb));
  if (takes || (orb.state == OrbState::carried && is_worth_letting_go())) {
    moves_->press(Key::space, {}, 2);
  }
}

/// The orb is of use only on a plate or a scale, in a gate, or off the magpie's back when that is
/// to be weighed. The first resolution also maps dead ends, so there it is dropped into columns
/// too.
bool Offer::is_worth_letting_go() const {
  const bool mislay = moves_->fineness() == 0;
  const bool by_a_scale = has(-1, 0, Cell::weighs) || has(1, 0, Cell::weighs);
  if (beast_->grounded && stage_->all(Kind::scale) != 0 && (by_a_scale || !mislay)) {
    return true;
  }
  const auto is_gate = [&](int dx, int dy) {
    return has(dx, dy, Cell::gate) && terrain_->at(tile_.x + dx, tile_.y + dy).touchy;
  };
  bool hard_to_reach = false;
  int dy = 0;
  for (; !has(0, dy + 1, Cell::rock | Cell::ledge); ++dy) {
    if (is_gate(0, dy + 1)) {
      return true;
    }
    hard_to_reach |= has(0, dy + 1, Cell::wind | Cell::fire);
  }
  const bool of_use =
      has(0, dy, Cell::weighs) || is_gate(0, dy) || is_gate(-1, dy) || is_gate(1, dy);
  return (beast_->grounded && of_use) || (hard_to_reach && (of_use || mislay));
}

}  // namespace guardians
