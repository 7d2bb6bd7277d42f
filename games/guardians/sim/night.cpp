#include "sim/night.hpp"

#include "sim/beasts.hpp"
#include "sim/bodies.hpp"
#include "sim/devices.hpp"
#include "sim/orb.hpp"
#include "sim/prowlers.hpp"
#include "sim/stones.hpp"

namespace guardians {

void open_night(const World& world, State& state, int night) {
  state = {.state = Mode::play,
           .night = static_cast<std::uint8_t>(night),
           .muted = state.muted,
           .attempt = static_cast<std::uint16_t>(state.attempt + 1),
           .progress = state.progress};
  const Stage& stage = stage_of(world, state);
  for (const Tile tile : stage.stones) {
    state.stones.push_back({.x = tile.x + 0.5, .y = tile.y + 1.0});
  }
  for (const Who who : everyone) {
    const Tile tile = stage.starts[static_cast<std::size_t>(who)];
    const bool on_floor = stage.cell(tile.x, tile.y + 1).has(Cell::rock | Cell::ledge);
    state.beast(who) = {.x = tile.x + 0.5, .y = tile.y + 1.0, .firm = tile, .grounded = on_floor};
  }
  state.camera = {state.haetae.x, state.haetae.y};
  state.orb = orb_at_start(stage);
  state.prowlers.count = static_cast<int>(stage.beats.size());
  work_devices(stage, state);
}

void play_night(const World& world, State& state, const Intent& intent) {
  const Stage& stage = stage_of(world, state);
  const bool at_exit = move_beasts(world, stage, state, intent);
  if (!state.stones.empty()) {
    move_stones(world.tuning, stage, state);
  }
  if (stage.has_orb) {
    move_orb(world.tuning, stage, state);
  }
  if (!stage.beats.empty()) {
    move_prowlers(world.tuning, stage, state);
  }
  work_devices(stage, state);
  const Beast& followed = state.beast(state.controlled);
  state.camera = pp::lerp(state.camera, {followed.x, followed.y}, camera_pace);
  if (at_exit && exit_is_open(stage, state)) {
    clear_night(state);
  }
}

void clear_night(State& state) {
  state.state = Mode::cleared;
  const int night = state.night % max_nights;
  state.is_first_clear = !state.progress.has_cleared(night);
  state.progress.cleared |= std::uint64_t{1} << night;
  std::uint8_t& best = state.progress.beads[night];
  best = std::max(best, static_cast<std::uint8_t>(state.score));
}

void merge_progress(Progress& own, const Progress& stored) {
  own.cleared |= stored.cleared;
  for (std::size_t night = 0; night < own.beads.size(); ++night) {
    own.beads[night] = std::max(own.beads[night], stored.beads[night]);
  }
}

}  // namespace guardians
