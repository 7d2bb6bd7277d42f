#include "sim/skills.hpp"

#include "sim/damage.hpp"
#include "sim/hero.hpp"

namespace bonemaze {
namespace {

Impact skill_impact(const Tuning& tuning, const State& state) {
  const HeroFigures& row = figures(tuning, state.hero.kind);
  const double power = boost(state, Relic::whetstone, tuning.relics.whetstone_damage);
  return {row.skill_radius, rounded(row.skill_damage * power), row.stun_seconds};
}

void step_behind(const Tuning& tuning, State& state, Enemy& target) {
  constexpr double gap = 0.2;
  Hero& hero = state.hero;
  const Vec2 behind = target.at - target.facing * (radius_of(tuning, target) + hero_radius + gap);
  leave_mark(state, {MarkKind::blink, 0, hero.at, behind - hero.at});
  hero.at = behind;
  hero.facing = target.facing;
  stun(state, target, figures(tuning, hero.kind).stun_seconds);
}

void burst_around(const Tuning& tuning, State& state, MarkKind kind) {
  const Impact impact = skill_impact(tuning, state);
  leave_mark(state, {kind, rounded(100 * impact.radius), state.hero.at});
  run_down(tuning, state, impact);
}

void chill_those_struck(const Tuning& tuning, State& state) {
  for (Enemy& enemy : state.enemies) {
    if (enemy.last_dash == state.hero.dashes) {
      enemy.chilled = ticks(2 * figures(tuning, state.hero.kind).stun_seconds);
    }
  }
}

}  // namespace

int skill_cooldown_ticks(const Tuning& tuning, const State& state) {
  const double haste = boost(state, Relic::hourglass, tuning.relics.hourglass_haste);
  return ticks(figures(tuning, state.hero.kind).skill_cooldown / std::max(0.1, haste));
}

void begin_skill(const Tuning& tuning, State& state, Vec2 steer) {
  Hero& hero = state.hero;
  const HeroFigures& row = figures(tuning, hero.kind);
  const Enemy* target = nearest_enemy(tuning, state, row.skill_travel);
  if (hero.kind == HeroKind::rogue && target == nullptr) {
    return;
  }
  begin(hero, Action::skill, row.skill_seconds);
  hero.skill_wait = skill_cooldown_ticks(tuning, state);
  hero.dash = {};
  ++hero.dashes;
  // It goes where the player steers, and otherwise at the nearest enemy.
  const bool homing = steer == Vec2{} && target != nullptr;
  const Vec2 way =
      homing ? target->at - hero.at : heading({}, steer, hero.facing) * row.skill_travel;
  hero.facing = heading({}, way, hero.facing);
  if (hero.kind == HeroKind::knight) {
    hero.dash = hero.facing * (row.skill_travel / hero.length);
  } else if (hero.kind == HeroKind::barbarian) {
    hero.dash = way / (hero.length * skill_lands_at);
  } else if (hero.kind == HeroKind::rogue) {
    step_behind(tuning, state, *with_id(state.enemies, target->id));
  }
}

void advance_skill(const Tuning& tuning, State& state) {
  Hero& hero = state.hero;
  hero.at += hero.dash;
  const bool lands = has_just_reached(hero, skill_lands_at);
  if (hero.kind == HeroKind::knight) {
    run_down(tuning, state, skill_impact(tuning, state));
  } else if (hero.kind == HeroKind::barbarian && lands) {
    hero.dash = {};
    burst_around(tuning, state, MarkKind::slam);
  } else if (hero.kind == HeroKind::mage && lands) {
    burst_around(tuning, state, MarkKind::frost);
    chill_those_struck(tuning, state);
  }
}

void run_down(const Tuning& tuning, State& state, const Impact& impact) {
  for (Enemy& enemy : state.enemies) {
    if (enemy.last_dash != state.hero.dashes && can_be_hit(enemy) &&
        within(state.hero.at, enemy.at, impact.radius + radius_of(tuning, enemy))) {
      enemy.last_dash = state.hero.dashes;
      wound(state, enemy, impact.damage);
      if (impact.stun_seconds > 0) {
        stun(state, enemy, impact.stun_seconds);
      }
    }
  }
}

}  // namespace bonemaze
