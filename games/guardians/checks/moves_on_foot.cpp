#include <cmath>

#include "checks/moves.hpp"
#include "sim/bodies.hpp"

namespace guardians {
namespace {

constexpr int longest_flight_ticks = ticks_in(1);

}  // namespace

/// Goes one way, with some presses on the way, until the beast lands.
void Offer::leap(int way, std::vector<pp::MoveEvent> presses) const {
  const int ticks = presses.back().tick + 1;
  moves_->add({.hold = across(way),
               .ticks = std::max(ticks, look_ticks()),
               .most_ticks = ticks + longest_flight_ticks,
               .follows_through = true,
               .further_ticks = look_ticks(),
               .events = std::move(presses)});
}

std::vector<pp::MoveEvent> Offer::tap(Key key, int tick) {
  return {{tick, Event::key_down(key)}, {tick + 1, Event::key_up(key)}};
}

bool Offer::is_near_a_stone(double tiles) const {
  return std::ranges::any_of(state_->stones, [&](const Stone& stone) {
    return std::fabs(stone.x - beast_->x) <= tiles && std::fabs(stone.y - beast_->y) <= tiles;
  });
}

void Offer::offer_on_foot() const {
  const bool fox = who_ == Who::fox;
  const Terrain::Spot& spot = terrain_->at(tile_);
  const bool may_hop = (fox ? spot.worth_a_leap : spot.worth_a_hop) || is_near_a_stone(3);
  for (const int way : {1, -1}) {
    if (!is_against_rock(way)) {
      hold(across(way), 2);
      if (fox && may_hop) {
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
void Offer::offer_approach() const {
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

void Offer::jump(int way) const {
  leap(way, tap(Key::up, 0));
}

void Offer::dash(int way) const {
  const int ticks = ticks_in(world_->tuning.dash_seconds) + 1;
  const bool far = moves_->fineness() > 0;
  moves_->add({.hold = across(way),
               .press = Key::space,
               .ticks = ticks,
               .most_ticks = ticks + (far ? ticks_in(0.25) : 0),
               .follows_through = true,
               .further_ticks = look_ticks()});
}

void Offer::offer_in_the_air() const {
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
void Offer::offer_longest_leaps(int way) const {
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

}  // namespace guardians
