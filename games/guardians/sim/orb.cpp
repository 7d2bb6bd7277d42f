#include "sim/orb.hpp"

#include "sim/columns.hpp"

namespace guardians {
namespace {

/// The orb never stops a stone. It hops on top, or goes home if there is no room there.
void get_out_of(const Stone& stone, const Stage& stage, State& state) {
  const double top = stone.y - stone_size;
  if (in_wall(stage, state, box_at(state.orb.x, top, orb_size))) {
    state.orb = orb_at_start(stage);
  } else {
    state.orb = {.x = state.orb.x, .y = top, .state = OrbState::loose};
  }
}

}  // namespace

Orb orb_at_start(const Stage& stage) {
  if (!stage.has_orb) {
    return {};
  }
  return {.x = stage.orb.x + 0.5, .y = stage.orb.y + 1.0, .state = OrbState::loose};
}

void take_or_put_down_orb(const Stage& stage, State& state) {
  const Box magpie = box_of(state, Who::magpie);
  if (in_blowing_wind(stage, state, magpie)) {
    return;
  }
  if (state.orb.state == OrbState::carried) {
    state.orb.state = OrbState::loose;
  } else if (state.orb.state == OrbState::loose && magpie.overlaps(box_of(state.orb))) {
    state.orb.state = OrbState::carried;
  }
}

void move_orb(const Tuning& tuning, const Stage& stage, State& state) {
  Orb& orb = state.orb;
  if (orb.state == OrbState::carried) {
    orb = {.x = state.magpie.x, .y = state.magpie.y, .state = OrbState::carried};
  }
  if (orb.state != OrbState::loose) {
    return;
  }
  if (const Stone* stone = stone_in(state, box_of(orb))) {
    get_out_of(*stone, stage, state);
    return;
  }
  if (orb.grounded && on_restful_floor(stage, orb.x, orb.y)) {
    return;
  }
  const double vy = after_gravity(tuning, orb.vy);
  const double unhindered = orb.y + vy * tick_seconds;
  orb.y = moved_down(stage, state, {orb.x, orb.y, orb_size}, vy * tick_seconds);
  orb.grounded = orb.y < unhindered;
  orb.vy = orb.grounded ? 0 : static_cast<float>(vy);
  const Tile centre = centre_tile(orb.x, orb.y, orb_size);
  if (stage.cell(centre.x, centre.y).has(Cell::pit)) {
    orb = orb_at_start(stage);
  }
}

}  // namespace guardians
