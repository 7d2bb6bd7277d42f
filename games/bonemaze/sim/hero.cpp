#include "sim/hero.hpp"

#include "sim/damage.hpp"
#include "sim/room.hpp"
#include "sim/skills.hpp"
#include "sim/weapons.hpp"

namespace bonemaze {
namespace {

void begin_roll(const Tuning& tuning, Hero& hero, Vec2 steer) {
  begin(hero, Action::roll, tuning.roll_seconds);
  hero.facing = heading({}, steer, hero.facing);
  hero.dash = hero.facing * (tuning.roll_distance / hero.length);
  hero.roll_wait = ticks(tuning.roll_cooldown);
  hero.poised = true;
  ++hero.dashes;
}

void roll_on(const Tuning& tuning, State& state) {
  state.hero.at += state.hero.dash;
  const int spikes = tuning.relics.spiked_cloak_damage * stacks(state, Relic::spiked_cloak);
  if (spikes > 0) {
    run_down(tuning, state, {.radius = 2 * hero_radius, .damage = spikes});
  }
}

void walk_hero(const Tuning& tuning, State& state, Vec2 steer) {
  Hero& hero = state.hero;
  hero.walking = steer != Vec2{};
  if (!hero.walking) {
    return;
  }
  const bool swinging = hero.action == Action::attack;
  const double step =
      walking_speed(tuning, state) * (swinging ? tuning.swinging_speed : 1) * tick_seconds;
  hero.at += steer * step;
  hero.stride += step;
  if (!swinging) {
    constexpr double turn_share = 0.25;
    // The sideways nudge gets a turn started when the hero is asked to face about.
    const Vec2 nudge = dot(hero.facing, steer) < 0 ? perpendicular(hero.facing) * 0.1 : Vec2{};
    hero.facing = heading({}, lerp(hero.facing, steer, turn_share) + nudge, hero.facing);
  }
}

void keep_out_of_things(const Tuning& tuning, State& state) {
  constexpr double give = 0.3;
  Hero& hero = state.hero;
  const bool solid = hero.action == Action::ready || hero.action == Action::attack;
  for (const Enemy& enemy : state.enemies) {
    const double apart = hero_radius + radius_of(tuning, enemy);
    if (solid && within(hero.at, enemy.at, apart) && enemy.kind != EnemyKind::swarm) {
      hero.at = lerp(hero.at, pushed_from(hero.at, enemy.at, apart), give);
    }
  }
  for (const Prize& prize : state.prizes) {
    hero.at = pushed_from(hero.at, prize.at, hero_radius + prize_radius);
  }
  hero.at = confined(obstacles_in(state.layout), hero.at, hero_radius);
}

void choose_action(const Tuning& tuning, State& state, const Intent& intent) {
  Hero& hero = state.hero;
  if (hero.action != Action::ready && hero.ticks >= hero.length) {
    hero.combo = hero.action == Action::attack ? (hero.combo + 1) % 3 : 0;
    begin(hero, Action::ready, tuning.combo_seconds);
  }
  if (hero.action == Action::ready && hero.ticks >= hero.length) {
    hero.combo = 0;
  }
  // A roll or a skill cuts a swing short.
  if (hero.action == Action::roll || hero.action == Action::skill) {
    return;
  }
  if (intent.roll && hero.roll_wait == 0) {
    begin_roll(tuning, hero, intent.steer);
  } else if (intent.skill && hero.skill_wait == 0) {
    begin_skill(tuning, state, intent.steer);
  } else if (hero.action == Action::ready) {
    begin_swing_if_in_range(tuning, state);
  }
}

}  // namespace

double walking_speed(const Tuning& tuning, const State& state) {
  return figures(tuning, state.hero.kind).speed *
         boost(state, Relic::boots, tuning.relics.boots_speed);
}

void advance_hero(const Tuning& tuning, State& state, const Intent& intent) {
  Hero& hero = state.hero;
  hero.roll_wait = std::max(0, hero.roll_wait - 1);
  hero.skill_wait = std::max(0, hero.skill_wait - 1);
  hero.mercy = std::max(0, hero.mercy - 1);
  hero.walking = false;
  if (state.hp <= 0 && hero.action != Action::dead) {
    begin(hero, Action::dead, dying_ticks * tick_seconds);
  }
  if (hero.action != Action::dead) {
    choose_action(tuning, state, intent);
  }
  hero.ticks = std::min(hero.ticks + 1, hero.length);
  switch (hero.action) {
    case Action::roll:
      roll_on(tuning, state);
      break;
    case Action::skill:
      advance_skill(tuning, state);
      break;
    case Action::attack:
      walk_hero(tuning, state, intent.steer);
      advance_swing(tuning, state);
      break;
    case Action::ready:
      walk_hero(tuning, state, intent.steer);
      break;
    case Action::dead:
      return;
  }
  keep_out_of_things(tuning, state);
  advance_skulls(tuning, state);
}

}  // namespace bonemaze
