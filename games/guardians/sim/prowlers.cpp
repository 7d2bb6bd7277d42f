#include "sim/prowlers.hpp"

#include "sim/beasts.hpp"
#include "sim/bodies.hpp"

namespace guardians {
namespace {

/// The way, -1 or 1, that leads from `x` past the middle of the box.
std::int8_t away_from(double x, const Box& box) {
  return (box.left + box.right) / 2 < x ? -1 : 1;
}

int paces_a_tick(double speed) {
  return static_cast<int>(speed * paces_per_tile / ticks_per_second);
}

/// Whether a closed gate or a stone is at the front foot of a night thing.
bool is_barred(const Stage& stage, const State& state, const Box& box, int facing) {
  const double front = facing > 0 ? box.right : box.left;
  const Box foot{front - 2 * skin, box.bottom - wisp_size, front + 2 * skin, box.bottom};
  return is_wall(stage.cell(tile_of(front), box.last_row()), state) ||
         stone_in(state, foot) != nullptr;
}

void walk(const Tuning& tuning, const Stage& stage, const State& state, const Beat& beat,
          Prowler& prowler) {
  const Box box = box_of(beat, prowler);
  double speed = beat.kind == Kind::wisp ? tuning.wisp_speed : tuning.shade_speed;
  const bool fleeing = prowler.flee_ticks > 0;
  if (fleeing) {
    --prowler.flee_ticks;
    speed = flee_speed;
  }
  const bool herded = box.overlaps(box_of(state, Who::haetae));
  if (herded && !fleeing) {
    prowler.facing = away_from(state.haetae.x, box);
    speed = std::max(speed, tuning.haetae_speed);
  }
  const int paces = std::clamp(prowler.paces + prowler.facing * paces_a_tick(speed), 0,
                               beat.span * paces_per_tile);
  const bool stopped = paces == prowler.paces || is_barred(stage, state, box, prowler.facing) ||
                       (herded && prowler.facing != away_from(state.haetae.x, box));
  if (!stopped) {
    prowler.paces = static_cast<std::uint16_t>(paces);
  } else if (!fleeing && !herded) {
    prowler.facing = static_cast<std::int8_t>(-prowler.facing);
  }
}

void touch_beasts(const Tuning& tuning, State& state, const Box& box, Prowler& prowler) {
  if (box.overlaps(box_of(state, Who::fox))) {
    if (state.dash_ticks > 0) {
      prowler.flee_ticks = static_cast<std::uint16_t>(ticks_in(tuning.flee_seconds));
      prowler.facing = state.fox.facing;
      return;
    }
    push_back(state, Who::fox, -away_from(state.fox.x, box), Push::night_thing);
  }
  if (state.magpie.grounded && box.overlaps(box_of(state, Who::magpie))) {
    push_back(state, Who::magpie, -away_from(state.magpie.x, box), Push::night_thing);
  }
}

}  // namespace

void move_prowlers(const Tuning& tuning, const Stage& stage, State& state) {
  for (std::size_t i = 0; i < stage.beats.size(); ++i) {
    Prowler& prowler = state.prowlers[i];
    walk(tuning, stage, state, stage.beats[i], prowler);
    if (prowler.flee_ticks == 0) {
      touch_beasts(tuning, state, box_of(stage.beats[i], prowler), prowler);
    }
  }
}

}  // namespace guardians
