#include "sim/damage.hpp"

#include "sim/loot.hpp"
#include "sim/threats.hpp"

namespace bonemaze {
namespace {

void take_damage(State& state, Enemy& enemy, int damage, MarkKind kind) {
  enemy.hp = std::max(0, enemy.hp - damage);
  enemy.flinch = flinch_ticks;
  leave_mark(state, {kind, damage, enemy.at, heading(state.hero.at, enemy.at, {0, 1})});
}

bool shield_stops(const Enemy& enemy, Vec2 from) {
  constexpr double cosine_of_half_cover = 0.4;
  const bool raised = enemy.activity == Activity::chasing || enemy.activity == Activity::windup;
  return enemy.kind == EnemyKind::shield_bearer && raised &&
         dot(enemy.facing, normalized(from - enemy.at)) > cosine_of_half_cover;
}

void chain_lightning(const Tuning& tuning, State& state, const Enemy& first) {
  int leaps = stacks(state, Relic::storm) + 1;
  for (Enemy& other : state.enemies) {
    if (leaps > 0 && other.id != first.id && can_be_hit(other) &&
        within(first.at, other.at, tuning.relics.storm_range)) {
      --leaps;
      leave_mark(state, {MarkKind::lightning, 0, first.at, other.at - first.at});
      wound(state, other, tuning.relics.storm_damage);
    }
  }
}

void set_off_relics(const Tuning& tuning, State& state, Enemy& enemy) {
  const RelicFigures& relics = tuning.relics;
  if (stacks(state, Relic::ember) > 0) {
    enemy.burning = ticks(relics.ember_seconds);
  }
  enemy.chilled =
      std::max(enemy.chilled, ticks(relics.icicle_seconds * stacks(state, Relic::icicle)));
  ++state.hero.blows;
  if (stacks(state, Relic::storm) > 0 && state.hero.blows % std::max(1, relics.storm_every) == 0) {
    chain_lightning(tuning, state, enemy);
  }
  if (!is_boss(enemy.kind) &&
      enemy.hp <= enemy.max_hp * relics.scythe_share * stacks(state, Relic::scythe)) {
    wound(state, enemy, enemy.hp);
  }
}

void burst(const Tuning& tuning, State& state, Vec2 at) {
  const RelicFigures& relics = tuning.relics;
  leave_mark(state, {MarkKind::blast, rounded(100 * relics.powder_keg_radius), at});
  for (Enemy& other : state.enemies) {
    if (within(at, other.at, relics.powder_keg_radius)) {
      wound(state, other, relics.powder_keg_damage * stacks(state, Relic::powder_keg));
    }
  }
}

void bury(const Tuning& tuning, State& state, const Enemy& dead) {
  withdraw_threats(state, dead);
  leave_mark(state, {MarkKind::death, static_cast<int>(dead.kind), dead.at, dead.facing});
  if (stacks(state, Relic::powder_keg) > 0) {
    burst(tuning, state, dead.at);
  }
  if (is_boss(dead.kind)) {
    for (Enemy& follower : state.enemies) {
      follower.hp = 0;
    }
  }
  // The summoned are worth nothing, or a summoner could be farmed.
  if (dead.summoned) {
    return;
  }
  ++state.kills;
  state.score += tuning.kill_score;
  drop_gold(state, dead.at, figures(tuning, dead.kind).gold);
  if (state.kills % std::max(1, tuning.relics.fang_every) == 0) {
    heal(state, tuning.relics.fang_heal * stacks(state, Relic::fang));
  }
}

void change_phase_if_due(const Tuning& tuning, State& state, Enemy& boss) {
  int due = 1;
  for (const double share : figures(tuning, boss.kind).phase_shares) {
    due += boss.hp <= share * boss.max_hp ? 1 : 0;
  }
  if (due > boss.phase) {
    boss.phase = due;
    // It opens the phase with the moves that it has just learnt.
    boss.moves_made = 2 * (due - 1);
    withdraw_threats(state, boss);
    begin(boss, Activity::roaring, tuning.roar_seconds);
  }
}

void fall(const Tuning& tuning, State& state) {
  if (stacks(state, Relic::phoenix) > 0) {
    --state.relics[index_of(Relic::phoenix)];
    state.hp = std::max(1, rounded(state.max_hp * tuning.relics.phoenix_share));
    leave_mark(state, {MarkKind::revived, state.hp, state.hero.at});
  }
}

}  // namespace

void leave_mark(State& state, Mark mark) {
  if (state.marks.full()) {
    std::shift_left(state.marks.begin(), state.marks.end(), 1);
    --state.marks.count;
  }
  mark.born = state.clock;
  state.marks.push_back(mark);
}

void wound(State& state, Enemy& enemy, int damage) {
  if (can_be_hit(enemy) && damage > 0) {
    take_damage(state, enemy, damage, MarkKind::wound);
  }
}

void strike_enemy(const Tuning& tuning, State& state, Enemy& enemy, int damage, Vec2 from) {
  if (shield_stops(enemy, from)) {
    take_damage(state, enemy, rounded(damage * tuning.shield_lets_through), MarkKind::blocked);
    return;
  }
  const double usual = figures(tuning, state.hero.kind).damage *
                       boost(state, Relic::whetstone, tuning.relics.whetstone_damage);
  take_damage(state, enemy, damage, damage > usual + 1 ? MarkKind::heavy_blow : MarkKind::blow);
  set_off_relics(tuning, state, enemy);
}

void stun(State& state, Enemy& enemy, double seconds) {
  if (is_boss(enemy.kind) || !can_be_hit(enemy)) {
    return;
  }
  // A stun never cuts a recovery short.
  const bool resting = enemy.activity == Activity::recovery || enemy.activity == Activity::stunned;
  const int owed = resting ? enemy.length - enemy.ticks : 0;
  withdraw_threats(state, enemy);
  begin(enemy, Activity::stunned, seconds);
  enemy.length = std::max(enemy.length, owed);
}

void settle_enemies(const Tuning& tuning, State& state) {
  const auto is_dead = [](const Enemy& enemy) { return enemy.hp <= 0; };
  // One death can bring on others, so the search starts over after each.
  for (const Enemy* found = std::ranges::find_if(state.enemies, is_dead);
       found != state.enemies.end(); found = std::ranges::find_if(state.enemies, is_dead)) {
    const Enemy dead = *found;
    state.enemies.erase_if([&](const Enemy& enemy) { return enemy.id == dead.id; });
    bury(tuning, state, dead);
  }
  for (Enemy& enemy : state.enemies) {
    if (is_boss(enemy.kind)) {
      change_phase_if_due(tuning, state, enemy);
    }
  }
}

bool is_invulnerable(const Hero& hero) {
  const bool carried = hero.action == Action::skill && hero.kind != HeroKind::mage;
  return hero.action == Action::roll || hero.action == Action::dead || carried || hero.mercy > 0;
}

void hurt_hero(const Tuning& tuning, State& state, int damage, int attacker) {
  Hero& hero = state.hero;
  if (is_invulnerable(hero) || state.god) {
    return;
  }
  hero.mercy = ticks(tuning.mercy_seconds);
  if (Enemy* enemy = with_id(state.enemies, attacker)) {
    state.culprit = {enemy->kind, enemy->move};
    wound(state, *enemy, tuning.relics.thorns_damage * stacks(state, Relic::thorns));
  }
  if (hero.wards > 0) {
    --hero.wards;
    leave_mark(state, {MarkKind::warded, 0, hero.at});
    return;
  }
  const double let_through = boost(state, Relic::plate, -tuning.relics.plate_block);
  const int taken =
      std::max(1, rounded(damage * floor_figures(tuning, state).damage_scale * let_through));
  state.hp = std::max(0, state.hp - taken);
  leave_mark(state, {MarkKind::hurt, taken, hero.at});
  if (state.hp == 0) {
    fall(tuning, state);
  }
}

void heal(State& state, int amount) {
  const int gained = std::min(amount, state.max_hp - state.hp);
  if (gained > 0 && state.hp > 0) {
    state.hp += gained;
    leave_mark(state, {MarkKind::healed, gained, state.hero.at});
  }
}

}  // namespace bonemaze
