#include "checks/moves.hpp"

#include <cmath>

#include "checks/likeness.hpp"
#include "sim/bodies.hpp"
#include "sim/controls.hpp"

namespace guardians {
namespace {

using pp::Event;
using pp::Key;
using pp::Keys;

/// Long enough for the beast that is left to come to a stop.
constexpr int switch_ticks = ticks_in(run_up_seconds) + 2;
/// Long enough for a shade to cross a cell.
constexpr int longest_wait_ticks = ticks_in(2.5);
constexpr int turn_ticks = 2 * ticks_in(run_up_seconds) + 4;
constexpr int longest_flight_ticks = ticks_in(1);
/// A held move's cell is looked at this many times a tile.
constexpr double looks_a_tile = 3;

constexpr Keys across(int way) {
  return way == 0 ? Keys{} : Keys{way < 0 ? Key::left : Key::right};
}

constexpr Keys along(int way) {
  return way == 0 ? Keys{} : Keys{way < 0 ? Key::up : Key::down};
}

class Offer {
 public:
  Offer(const World& world, const Terrain& terrain, const State& state, pp::Moves& moves)
      : world_(&world),
        stage_(&stage_of(world, state)),
        terrain_(&terrain),
        state_(&state),
        moves_(&moves),
        who_(state.controlled),
        beast_(&state.beast(who_)),
        tile_(centre_tile(beast_->x, beast_->y, size_of(who_))) {
    const Tuning& tuning = world.tuning;
    const std::array speeds{tuning.haetae_speed, tuning.fox_speed, tuning.magpie_speed};
    speed_ = std::max(0.5, speeds[static_cast<std::size_t>(who_)]);
  }

  void run() {
    const bool unsettled =
        any_load_is_falling(*state_) || std::ranges::any_of(everyone, [&](Who who) {
          return who != who_ && is_falling(*stage_, *state_, who);
        });
    const bool at_ease = beast_->grounded || who_ == Who::magpie;
    if (unsettled || (at_ease && minds_a_prowler())) {
      moves_->add(
          {.ticks = moves_->finer(12), .most_ticks = longest_wait_ticks, .follows_through = true});
    }
    offer_switches();
    // Racing what is falling is left to the finest resolutions.
    if (unsettled && at_ease && moves_->fineness() < 2) {
      return;
    }
    if (who_ == Who::magpie) {
      offer_flight();
      offer_orb();
    } else if (beast_->grounded) {
      offer_on_foot();
    } else {
      offer_in_the_air();
    }
  }

 private:
  bool has(int dx, int dy, unsigned flags) const {
    return stage_->cell(tile_.x + dx, tile_.y + dy).has(flags);
  }

  bool is_by_a_column() const {
    const Box around = box_at(tile_.x + 0.5, tile_.y + 2.0, 3);
    bool found = false;
    for_each_cell(*stage_, around,
                  [&](const Cell& cell, int, int) { found |= cell.has(Cell::wind | Cell::fire); });
    return found;
  }

  bool minds_a_prowler() const {
    return !stage_->beats.empty() && std::ranges::any_of(everyone, [&](Who who) {
      const Beast& beast = state_->beast(who);
      const Terrain::Spot& spot = terrain_->at(centre_tile(beast.x, beast.y, size_of(who)));
      return (who == who_ ? spot.near_beats : spot.beats) != 0;
    });
  }

  int look_ticks() const {
    return moves_->finer(beast_->in_wind ? 4 : ticks_in(1 / (looks_a_tile * speed_)));
  }

  /// Holds keys until the cell changes, or for as long as `tiles` take at walking pace.
  void hold(Keys keys, double tiles = 1.5) const {
    const auto opposes = [&](double speed, Key less, Key more) {
      return speed != 0 && keys.has(speed < 0 ? more : less);
    };
    const bool turns = opposes(beast_->vx, Key::left, Key::right) ||
                       (who_ == Who::magpie && opposes(beast_->vy, Key::up, Key::down));
    const bool walks = who_ != Who::magpie && (beast_->grounded || beast_->in_wind);
    moves_->add({.hold = keys,
                 .ticks = look_ticks(),
                 .most_ticks = ticks_in(tiles / speed_) + (walks ? ticks_in(0.4) : 0),
                 .least_ticks = turns ? turn_ticks : 0,
                 .follows_through = walks});
  }

  /// Goes one way, with some presses on the way, until the beast lands.
  void leap(int way, std::vector<pp::MoveEvent> presses) const {
    const int ticks = presses.back().tick + 1;
    moves_->add({.hold = across(way),
                 .ticks = std::max(ticks, look_ticks()),
                 .most_ticks = ticks + longest_flight_ticks,
                 .follows_through = true,
                 .further_ticks = look_ticks(),
                 .events = std::move(presses)});
  }

  static std::vector<pp::MoveEvent> tap(Key key, int tick) {
    return {{tick, Event::key_down(key)}, {tick + 1, Event::key_up(key)}};
  }

  bool is_against_rock(int way) const {
    const Box box = box_at(beast_->x + way * 0.01, beast_->y, size_of(who_));
    const int x = way < 0 ? box.first_column() : box.last_column();
    return stage_->cell(x, box.last_row()).has(Cell::rock);
  }

  bool is_near_a_stone(double tiles) const {
    return std::ranges::any_of(state_->stones, [&](const Stone& stone) {
      return std::fabs(stone.x - beast_->x) <= tiles && std::fabs(stone.y - beast_->y) <= tiles;
    });
  }

  void offer_switches() const {
    const bool sliding = std::ranges::any_of(state_->stones, &Stone::slide);
    if (sliding) {
      moves_->add({.ticks = 4,
                   .most_ticks = ticks_in(1 / speed_) + 4,
                   .least_ticks = ticks_in(1 / speed_)});
    } else if (beast_->grounded || draught_under(*stage_, *state_, who_)) {
      for (const Who other : everyone) {
        if (other != who_) {
          moves_->press(beast_keys[static_cast<std::size_t>(other)], {}, switch_ticks);
        }
      }
    }
  }

  void offer_on_foot() const {
    const bool fox = who_ == Who::fox;
    const bool may_hop = fox || terrain_->at(tile_).worth_a_hop || is_near_a_stone(speed_);
    for (const int way : {1, -1}) {
      if (!is_against_rock(way)) {
        hold(across(way), 2);
        if (fox) {
          dash(way);
        }
      }
      if (may_hop) {
        jump(way);
      }
      if (!fox && is_near_a_stone(1.5)) {
        hold(pp::joined(across(way), Key::space));
      }
    }
    if (may_hop) {
      jump(0);
    }
    if (has(-1, 1, Cell::ledge) || has(0, 1, Cell::ledge) || has(1, 1, Cell::ledge)) {
      hold(Key::down);
    }
    if (!fox && is_near_a_stone(2)) {
      offer_approach();
    }
  }

  /// A cell is wider than Haetae's reach, so he walks up to a stone and pulls in one move.
  void offer_approach() const {
    for (const Stone& stone : state_->stones) {
      const int way = stone.x < beast_->x ? -1 : 1;
      const double gap = std::fabs(stone.x - beast_->x) - (stone_size + haetae_size) / 2;
      if (stone.y == beast_->y && gap > pull_reach / 2 && gap < 1.5) {
        const Key toward = way < 0 ? Key::left : Key::right;
        const int turn = ticks_in(gap / speed_) + switch_ticks;
        moves_->add({.hold = toward,
                     .ticks = turn + 4,
                     .events = {{turn, Event::key_up(toward)},
                                {turn, Event::key_down(way < 0 ? Key::right : Key::left)},
                                {turn, Event::key_down(Key::space)}}});
      }
    }
  }

  void jump(int way) const { leap(way, tap(Key::up, 0)); }

  void dash(int way) const {
    const int ticks = ticks_in(world_->tuning.dash_seconds) + 1;
    const bool far = moves_->fineness() > 0;
    moves_->add({.hold = across(way),
                 .press = Key::space,
                 .ticks = ticks,
                 .most_ticks = ticks + (far ? ticks_in(0.25) : 0),
                 .follows_through = true,
                 .further_ticks = look_ticks()});
  }

  void offer_in_the_air() const {
    for (const int way : {1, -1, 0}) {
      hold(across(way), 3);
      if (who_ == Who::fox && state_->dash_ready && way != 0) {
        dash(way);
      }
      if (beast_->coyote_ticks > 1) {
        jump(way);
      }
    }
    if (beast_->coyote_ticks > 1 && beast_->vx != 0) {
      offer_longest_leaps(beast_->vx < 0 ? -1 : 1);
    }
  }

  /// The jump at the last instant after running off an edge, and for the fox the dashes that carry
  /// it furthest. Cells lose a little at each move, and these have nothing to spare.
  void offer_longest_leaps(int way) const {
    const bool fox = who_ == Who::fox;
    const double take_off = fox ? world_->fox_jump_speed : world_->haetae_jump_speed;
    const int rise = ticks_in(take_off / std::max(1.0, world_->tuning.gravity));
    const int delay = beast_->coyote_ticks - 1;
    leap(way, tap(Key::up, delay));
    for (const int dash_after : {rise, rise * 3 / 2}) {
      if (fox && state_->dash_ready) {
        std::vector<pp::MoveEvent> presses = tap(Key::up, delay);
        presses.push_back({delay + 2 + dash_after, Event::key_down(Key::space)});
        leap(way, std::move(presses));
      }
    }
  }

  void offer_flight() const {
    const auto open = [&](int dx, int dy) { return terrain_->at(tile_.x + dx, tile_.y + dy).open; };
    const auto rock = [&](int dx, int dy) { return has(dx, dy, Cell::rock); };
    const bool by_orb = state_->orb.state == OrbState::loose &&
                        std::fabs(state_->orb.x - beast_->x) < 2 &&
                        std::fabs(state_->orb.y - beast_->y) < 2;
    // Hugging a wall or a roof gets the magpie to no new tile, but may get it past a column.
    const bool hugs = by_orb || !open(0, 0) || is_by_a_column();
    for (const int way : {1, -1}) {
      if (!is_against_rock(way) && (!rock(way, 0) || beast_->grounded || hugs)) {
        hold(across(way));
      }
      if (way > 0 ? !(beast_->grounded && rock(0, 1)) : !rock(0, -1) || hugs) {
        hold(along(way));
      }
      // A diagonal slides along a wall into a gap, and gains or keeps height across a wind.
      for (const int dy : {1, -1}) {
        const bool into_gap =
            (!rock(way, 0) && !open(way, -dy)) || (!rock(0, dy) && !open(-way, dy));
        if (into_gap || by_orb || has(0, 0, Cell::wind) || has(way, 0, Cell::wind)) {
          hold(pp::joined(across(way), along(dy)), 2);
        }
      }
    }
    if (!beast_->grounded && (has(0, 1, Cell::ledge) || beast_->in_wind)) {
      hold({}, 4);
    }
  }

  void offer_orb() const {
    const Orb& orb = state_->orb;
    const bool takes = orb.state == OrbState::loose && box_of(*state_, who_).overlaps(box_of(orb));
    if (takes || (orb.state == OrbState::carried && is_worth_letting_go())) {
      moves_->press(Key::space, {}, 2);
    }
  }

  /// The orb is of use only on a plate or a scale, in a gate, or off the magpie's back when that is
  /// to be weighed. The first resolution also maps dead ends, so there it is mislaid as well.
  bool is_worth_letting_go() const {
    const bool mislay = moves_->fineness() == 0;
    if (beast_->grounded && (mislay || stage_->all(Kind::scale) != 0)) {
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

  const World* world_;
  const Stage* stage_;
  const Terrain* terrain_;
  const State* state_;
  pp::Moves* moves_;
  Who who_;
  const Beast* beast_;
  Tile tile_;
  double speed_ = 0;
};

}  // namespace

void offer_moves(const World& world, const Terrain& terrain, const State& state, pp::Moves& moves) {
  Offer(world, terrain, state, moves).run();
}

}  // namespace guardians
