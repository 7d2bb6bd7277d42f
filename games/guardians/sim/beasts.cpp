#include "sim/beasts.hpp"

#include <numbers>

#include "sim/columns.hpp"
#include "sim/devices.hpp"
#include "sim/orb.hpp"
#include "sim/pits.hpp"
#include "sim/stones.hpp"

namespace guardians {
namespace {

void steer(Beast& beast, int direction, double speed) {
  if (beast.pushed_ticks > 0) {
    return;
  }
  beast.vx = pp::approach(beast.vx, direction * speed,
                          std::max(speed, std::fabs(beast.vx)) * (tick_seconds / run_up_seconds));
  if (direction != 0) {
    beast.facing = static_cast<std::int8_t>(direction);
  }
}

/// Each `drive` function sets a beast's speeds, and returns its mean vertical speed over the tick.
/// The mean makes a jump exactly as high as the tuning says.
double drive_on_foot(const World& world, State& state, Who who, const Intent& intent) {
  const bool fox = who == Who::fox;
  Beast& beast = state.beast(who);
  steer(beast, intent.x, fox ? world.tuning.fox_speed : world.tuning.haetae_speed);
  const bool wants_jump = who == state.controlled && state.jump_ticks > 0;
  if (wants_jump && beast.pushed_ticks == 0 && (beast.grounded || beast.coyote_ticks > 0)) {
    beast.vy = -(fox ? world.fox_jump_speed : world.haetae_jump_speed);
    beast.coyote_ticks = 0;
    state.jump_ticks = 0;
  }
  const double before = beast.vy;
  beast.vy = after_gravity(world.tuning, before);
  return (before + beast.vy) / 2;
}

double drive_haetae(const World& world, const Stage& stage, State& state, const Intent& intent) {
  if (!state.stones.empty()) {
    handle_stones(stage, state, intent);
  }
  if (state.pulling == 0) {
    return drive_on_foot(world, state, Who::haetae, intent);
  }
  state.haetae.vx = state.pulling * world.tuning.haetae_speed;
  state.haetae.vy = after_gravity(world.tuning, state.haetae.vy);
  return state.haetae.vy;
}

double drive_fox(const World& world, State& state, const Intent& intent) {
  Beast& fox = state.fox;
  if (state.dash_ticks > 0 && --state.dash_ticks == 0) {
    fox.vx = fox.facing * world.tuning.fox_speed;
  }
  state.dash_ready |= fox.grounded;
  if (intent.action_pressed && state.dash_ready && fox.pushed_ticks == 0) {
    state.dash_ticks = static_cast<std::uint16_t>(ticks_in(world.tuning.dash_seconds));
    state.dash_ready = false;
    fox.facing = static_cast<std::int8_t>(intent.x != 0 ? intent.x : fox.facing);
    fox.coyote_ticks = 0;
  }
  if (state.dash_ticks == 0) {
    return drive_on_foot(world, state, Who::fox, intent);
  }
  fox.vx = fox.facing * world.tuning.dash_speed;
  fox.vy = 0;
  return 0;
}

double drive_magpie(const World& world, const Stage& stage, State& state, const Intent& intent) {
  const Tuning& tuning = world.tuning;
  Beast& magpie = state.magpie;
  if (intent.action_pressed) {
    take_or_put_down_orb(stage, state);
  }
  const bool diagonal = intent.x != 0 && intent.y != 0;
  const double speed = tuning.magpie_speed * (diagonal ? 1 / std::numbers::sqrt2 : 1);
  steer(magpie, intent.x, speed);
  if (magpie.pushed_ticks == 0 || magpie.pushed_by != Push::fire) {
    magpie.vy = pp::approach(magpie.vy, intent.y == 0 ? tuning.magpie_sink : intent.y * speed,
                             tuning.magpie_speed * (tick_seconds / run_up_seconds));
  }
  return magpie.vy;
}

void travel(const Stage& stage, State& state, Who who, double dy, bool through_ledges) {
  Beast& beast = state.beast(who);
  const double size = size_of(who);
  if (beast.vx != 0) {
    beast.x = moved_across(stage, state, {beast.x, beast.y, size}, beast.vx * tick_seconds);
  }
  const double unhindered = beast.y + dy;
  if (dy > 0) {
    beast.y = moved_down(stage, state, {beast.x, beast.y, size}, dy, through_ledges);
  } else if (dy < 0) {
    beast.y = moved_up(stage, state, {beast.x, beast.y, size}, dy);
  }
  // A step that ends a hair short of the floor is put down on it too.
  beast.grounded = dy > 0 && beast.y != unhindered;
  if (beast.y != unhindered) {
    beast.vy = 0;
  }
}

int toward_firm_ground(const Beast& beast) {
  const double offset = beast.firm.x + 0.5 - beast.x;
  if (std::fabs(offset) < 0.5) {
    return -beast.facing;
  }
  return offset < 0 ? -1 : 1;
}

/// Fire has sprung up around the beast: it leaves by the near side, or else the way it came.
void flee_fire(const Stage& stage, State& state, Who who) {
  const Beast& beast = state.beast(who);
  Box left = box_of(state, who);
  Box right = left;
  left.right = left.left + 3 * skin;
  right.left = right.right - 3 * skin;
  const bool left_burns = in_burning_fire(stage, state, left);
  if (beast.pushed_ticks > 0 && beast.pushed_by == Push::fire) {
    push_back(state, who, beast.vx < 0 ? -1 : 1, Push::fire);
  } else if (left_burns == in_burning_fire(stage, state, right)) {
    push_back(state, who, toward_firm_ground(beast), Push::fire);
  } else {
    push_back(state, who, left_burns ? 1 : -1, Push::fire);
  }
}

/// Undoes a move into fire, so that no speed carries a beast through, and throws the beast back.
void meet_fire(const Stage& stage, State& state, Who who, pp::Vec2 from) {
  Beast& beast = state.beast(who);
  const double size = size_of(who);
  if (in_burning_fire(stage, state, box_at(from.x, from.y, size))) {
    flee_fire(stage, state, who);
    return;
  }
  if (in_burning_fire(stage, state, box_at(beast.x, from.y, size))) {
    push_back(state, who, beast.x > from.x ? -1 : 1, Push::fire);
  } else {
    push_back(state, who, toward_firm_ground(beast), Push::fire);
    beast.vy = beast.y > from.y ? -push_speed : push_speed;
  }
  beast.grounded = beast.grounded && beast.y == from.y;
  beast.x = from.x;
  beast.y = from.y;
}

void count_down(const Tuning& tuning, Beast& beast) {
  if (beast.pushed_ticks > 0 && --beast.pushed_ticks == 0) {
    beast.pushed_by = Push::none;
  }
  if (beast.grounded) {
    beast.coyote_ticks = static_cast<std::uint8_t>(ticks_in(tuning.coyote_seconds));
  } else if (beast.coyote_ticks > 0) {
    --beast.coyote_ticks;
  }
}

template <Who who>
bool is_resting(const Stage& stage, const State& state) {
  const Beast& beast = state.beast(who);
  const bool busy = (who == Who::fox && !state.dash_ready) ||
                    (who == Who::haetae && (state.pulling != 0 || state.lean_ticks != 0));
  return who != state.controlled && beast.grounded && beast.vx == 0 && beast.pushed_ticks == 0 &&
         !busy && on_restful_floor(stage, beast.x, beast.y);
}

/// A template, so that each beast's size and habits are constants.
template <Who who>
[[gnu::flatten]] bool move_beast(const World& world, const Stage& stage, State& state,
                                 const Intent& intent) {
  Beast& beast = state.beast(who);
  const pp::Vec2 from{beast.x, beast.y};
  double vy = 0;
  if constexpr (who == Who::haetae) {
    vy = drive_haetae(world, stage, state, intent);
  } else if constexpr (who == Who::fox) {
    vy = drive_fox(world, state, intent);
  } else {
    vy = drive_magpie(world, stage, state, intent);
  }
  beast.in_wind = who != Who::haetae && stage.all(Kind::wind) != 0 &&
                  in_blowing_wind(stage, state, box_of(state, who));
  if (beast.in_wind) {
    vy = beast.vy = -world.tuning.wind_speed;
    beast.coyote_ticks = 0;
  }
  travel(stage, state, who, vy * tick_seconds, intent.y > 0);
  count_down(world.tuning, beast);

  const unsigned near = flags_under(stage, box_of(state, who));
  if (who != Who::haetae && (near & Cell::fire) != 0 &&
      in_burning_fire(stage, state, box_of(state, who))) {
    meet_fire(stage, state, who, from);
  }
  if (who != Who::magpie && (near & Cell::pit) != 0) {
    set_back_from_pit(stage, state, who);
  }
  if (beast.grounded) {
    note_firm_ground(stage, state, who);
  }
  return (near & (Cell::latch | Cell::bead | Cell::exit)) != 0 && touch_things(stage, state, who);
}

template <Who who>
bool move_unless_resting(const World& world, const Stage& stage, State& state,
                         const Intent& intent) {
  return !is_resting<who>(stage, state) &&
         move_beast<who>(world, stage, state, who == state.controlled ? intent : Intent{});
}

}  // namespace

bool move_beasts(const World& world, const Stage& stage, State& state, const Intent& intent) {
  if (intent.y < 0 && state.controlled != Who::magpie) {
    state.jump_ticks = jump_buffer_ticks;
  } else if (state.jump_ticks > 0) {
    --state.jump_ticks;
  }
  bool at_exit = move_unless_resting<Who::haetae>(world, stage, state, intent);
  at_exit |= move_unless_resting<Who::fox>(world, stage, state, intent);
  at_exit |= move_unless_resting<Who::magpie>(world, stage, state, intent);
  return at_exit;
}

void push_back(State& state, Who who, int direction, Push cause) {
  Beast& beast = state.beast(who);
  beast.vx = direction * push_speed;
  beast.pushed_by = cause;
  beast.pushed_ticks = push_ticks;
  if (who == Who::fox) {
    state.dash_ticks = 0;
  }
}

}  // namespace guardians
