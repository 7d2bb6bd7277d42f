#include "checks/moves.hpp"

#include <cmath>

#include "checks/likeness.hpp"
#include "sim/bodies.hpp"
#include "sim/controls.hpp"

namespace guardians {
namespace {

/// Long enough for a shade to cross a cell.
constexpr int longest_wait_ticks = ticks_in(4.5);
constexpr int turn_ticks = 2 * ticks_in(run_up_seconds) + 4;
/// A held move's cell is looked at this many times a tile.
constexpr double looks_a_tile = 3;

}  // namespace

Offer::Offer(const World& world, const Terrain& terrain, const State& state, pp::Moves& moves)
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

void Offer::run() {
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

bool Offer::has(int dx, int dy, unsigned flags) const {
  return stage_->cell(tile_.x + dx, tile_.y + dy).has(flags);
}

bool Offer::minds_a_prowler() const {
  return !stage_->beats.empty() && std::ranges::any_of(everyone, [&](Who who) {
    const Beast& beast = state_->beast(who);
    const Terrain::Spot& spot = terrain_->at(centre_tile(beast.x, beast.y, size_of(who)));
    return (who == who_ ? spot.near_beats : spot.beats) != 0;
  });
}

int Offer::look_ticks() const {
  return moves_->finer(beast_->in_wind ? 4 : ticks_in(1 / (looks_a_tile * speed_)));
}

/// Holds keys until the cell changes, or for as long as `tiles` take at walking pace.
void Offer::hold(Keys keys, double tiles) const {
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

bool Offer::is_against_rock(int way) const {
  const Box box = box_at(beast_->x + way * 0.01, beast_->y, size_of(who_));
  const int x = way < 0 ? box.first_column() : box.last_column();
  return stage_->cell(x, box.last_row()).has(Cell::rock);
}

/// Nothing is gained by leaving the magpie where a stone may fall, or a beast in a column that it
/// could as well wait beside.
bool Offer::is_worth_leaving() const {
  if (beast_->grounded) {
    return who_ != Who::magpie || !terrain_->at(tile_).idle_perch;
  }
  const std::optional<Tile> base = draught_under(*stage_, *state_, who_);
  const auto is_open_to_the_floor = [&](int x) {
    for (int y = tile_.y; y <= base->y; ++y) {
      const Cell& cell = stage_->cell(x, y);
      if (cell.has(Cell::rock | Cell::gate | Cell::wind | Cell::fire | Cell::pit)) {
        return false;
      }
    }
    return stage_->cell(x, base->y + 1).has(Cell::rock);
  };
  // One side will not do: the beast may be bound for the other, and unable to cross later.
  return base && !(is_open_to_the_floor(base->x - 1) && is_open_to_the_floor(base->x + 1));
}

void Offer::offer_switches() const {
  const bool sliding = std::ranges::any_of(state_->stones, &Stone::slide);
  if (sliding) {
    moves_->add(
        {.ticks = 4, .most_ticks = ticks_in(1 / speed_) + 4, .least_ticks = ticks_in(1 / speed_)});
  } else if (is_worth_leaving()) {
    for (const Who other : everyone) {
      if (other != who_) {
        moves_->press(beast_keys[static_cast<std::size_t>(other)], {}, switch_ticks);
      }
    }
  }
}

}  // namespace guardians
