#include "sim/weapons.hpp"

#include <utility>

#include "sim/damage.hpp"
#include "sim/hero.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

/// A blow still lands on an enemy that has drawn back this far during the swing.
constexpr double follow_through = 0.35;
constexpr double missile_radius = 0.25;

double blow_damage(const Tuning& tuning, State& state) {
  const bool after_roll = std::exchange(state.hero.poised, false);
  return figures(tuning, state.hero.kind).damage *
         boost(state, Relic::whetstone, tuning.relics.whetstone_damage) *
         (after_roll ? boost(state, Relic::ribbon, tuning.relics.ribbon_damage) : 1);
}

void sweep(const Tuning& tuning, State& state, double arc_degrees, double damage) {
  const Hero& hero = state.hero;
  const double range = attack_range(tuning, state) + follow_through;
  const double least_cosine = arc_degrees >= 360 ? -2 : pp::cos(pp::radians(arc_degrees) / 2);
  for (Enemy& enemy : state.enemies) {
    if (can_be_hit(enemy) && within(hero.at, enemy.at, range + radius_of(tuning, enemy)) &&
        dot(hero.facing, heading(hero.at, enemy.at, hero.facing)) >= least_cosine) {
      strike_enemy(tuning, state, enemy, rounded(damage), hero.at);
    }
  }
}

void stab(const Tuning& tuning, State& state, double damage) {
  const Enemy* target = nearest_enemy(tuning, state, attack_range(tuning, state) + follow_through);
  if (target == nullptr) {
    return;
  }
  const bool behind = dot(target->facing, state.hero.at - target->at) < 0;
  strike_enemy(tuning, state, *with_id(state.enemies, target->id),
               rounded(damage * (behind ? tuning.backstab_damage : 1)), state.hero.at);
}

void fire_bolt(const Tuning& tuning, State& state, double damage) {
  constexpr double overshoot = 1.5;
  const Hero& hero = state.hero;
  const double flight =
      (attack_range(tuning, state) + overshoot) / std::max(1.0, tuning.bolt_speed);
  if (!state.bolts.full()) {
    state.bolts.push_back(
        {hero.at + hero.facing * hero_radius, hero.facing, rounded(damage), ticks(flight)});
  }
}

void land_swing(const Tuning& tuning, State& state) {
  const double damage = blow_damage(tuning, state);
  switch (state.hero.kind) {
    case HeroKind::knight:
      sweep(tuning, state, tuning.sword_arc_degrees,
            damage * (state.hero.combo == 2 ? tuning.finisher_damage : 1));
      break;
    case HeroKind::barbarian:
      sweep(tuning, state, 360, damage);
      break;
    case HeroKind::rogue:
      stab(tuning, state, damage);
      break;
    case HeroKind::mage:
      fire_bolt(tuning, state, damage);
      break;
  }
}

}  // namespace

void begin_swing_if_in_range(const Tuning& tuning, State& state) {
  if (const Enemy* target = nearest_enemy(tuning, state, attack_range(tuning, state))) {
    Hero& hero = state.hero;
    const double haste = boost(state, Relic::quicksilver, tuning.relics.quicksilver_haste);
    begin(hero, Action::attack, figures(tuning, hero.kind).swing_seconds / std::max(0.1, haste));
    hero.facing = heading(hero.at, target->at, hero.facing);
  }
}

void advance_swing(const Tuning& tuning, State& state) {
  Hero& hero = state.hero;
  if (share_done(hero) < swing_lands_at) {
    if (const Enemy* target = nearest_enemy(tuning, state, attack_range(tuning, state))) {
      hero.facing = heading(hero.at, target->at, hero.facing);
    }
  }
  if (has_just_reached(hero, swing_lands_at)) {
    land_swing(tuning, state);
  }
}

void advance_bolts(const Tuning& tuning, State& state) {
  for (Bolt& bolt : state.bolts) {
    bolt.at += bolt.toward * (tuning.bolt_speed * tick_seconds);
    bolt.ticks_left = fits(Layout::arena, bolt.at, 0) ? bolt.ticks_left - 1 : 0;
    Enemy* const struck = std::ranges::find_if(state.enemies, [&](const Enemy& enemy) {
      return can_be_hit(enemy) &&
             within(bolt.at, enemy.at, missile_radius + radius_of(tuning, enemy));
    });
    if (struck != state.enemies.end()) {
      strike_enemy(tuning, state, *struck, bolt.damage, struck->at - bolt.toward);
      bolt.ticks_left = 0;
    }
  }
  state.bolts.erase_if([](const Bolt& bolt) { return bolt.ticks_left <= 0; });
}

Vec2 skull_place(const Tuning& tuning, const State& state, int index) {
  const int lap = std::max(1, ticks(tuning.relics.guardian_skull_lap));
  const double turns = static_cast<double>(state.clock % lap) / lap +
                       static_cast<double>(index) / stacks(state, Relic::guardian_skull);
  return state.hero.at + pp::direction(pp::tau * turns) * tuning.relics.guardian_skull_orbit;
}

void advance_skulls(const Tuning& tuning, State& state) {
  for (int index = 0; index < stacks(state, Relic::guardian_skull); ++index) {
    const Vec2 at = skull_place(tuning, state, index);
    for (Enemy& enemy : state.enemies) {
      if (enemy.skull_wait == 0 &&
          within(at, enemy.at, missile_radius + radius_of(tuning, enemy))) {
        enemy.skull_wait = ticks(tuning.relics.guardian_skull_interval);
        wound(state, enemy, tuning.relics.guardian_skull_damage);
      }
    }
  }
}

}  // namespace bonemaze
