// What each step must do to the enemies and their attacks.
#include "playproof/claims.hpp"

#include "checks/checks.hpp"
#include "sim/damage.hpp"
#include "sim/room.hpp"
#include "sim/threats.hpp"

namespace bonemaze {
namespace {

using pp::Claims;

void claim_timetable(Claims& claims, const Tuning& tuning, const Enemy& was, const Enemy& enemy) {
  const MoveFigures& move = figures(tuning, was.move);
  const bool goes_on = was.ticks + 1 < was.length;
  if (was.activity == Activity::chasing) {
    claims.hold(enemy.activity == Activity::chasing || enemy.activity == Activity::windup,
                "an enemy has skipped its wind-up");
  } else if (goes_on) {
    claims.equal("an enemy's activity", enemy.activity, was.activity)
        .equal("its time", enemy.ticks, was.ticks + 1);
  } else if (was.activity == Activity::windup) {
    claims.equal("what follows a wind-up", enemy.activity, Activity::strike)
        .equal("its time", enemy.length, std::max(1, ticks(move.strike)));
  } else if (was.activity == Activity::strike) {
    claims.equal("what follows a strike", enemy.activity, Activity::recovery)
        .equal("its time", enemy.length,
               std::max(1, ticks(move.recovery * (1 - tuning.phase_haste * (enemy.phase - 1)))));
  } else {
    const int known = is_common(enemy.kind) ? 1 : 2 * std::clamp(enemy.phase, 1, 3);
    claims
        .hold(enemy.activity == Activity::chasing || enemy.activity == Activity::windup,
              "a rested enemy has not taken up the chase")
        .equal("its next move", enemy.move,
               figures(tuning, enemy.kind).moves[static_cast<unsigned>(was.moves_made) % known])
        .equal("its count of moves", enemy.moves_made, was.moves_made + 1);
  }
}

/// With nothing in the way, one that is out of range walks straight at the hero.
void claim_chase(Claims& claims, const Tuning& tuning, const State& before, const State& after,
                 const Enemy& was, const Enemy& enemy) {
  const EnemyFigures& row = figures(tuning, enemy.kind);
  const auto is_near = [&](const Enemy& other) {
    return other.id != was.id &&
           within(was.at, other.at, row.radius + radius_of(tuning, other) + 1);
  };
  if (!fits(after.layout, was.at, row.radius + 0.5) ||
      std::ranges::any_of(before.enemies, is_near) || after.last_id != before.last_id) {
    return;
  }
  const double apart = distance(was.at, after.hero.at);
  const double step =
      row.speed * tick_seconds * (enemy.chilled > 0 ? 1 - tuning.relics.icicle_slow : 1);
  const Vec2 toward = heading(was.at, after.hero.at, was.facing);
  const bool backs_off = apart < row.keeps_off && enemy.ticks < enemy.length / 3;
  const double within_range = backs_off ? -0.75 : 0;
  claims
      .equal(
          "a chaser's place", enemy.at,
          was.at + toward * (step * (apart > figures(tuning, enemy.move).range ? 1 : within_range)))
      .within("its turn towards the hero", dot(enemy.facing - was.facing, toward), 0, 2)
      .within("its turn", distance(enemy.facing, was.facing), 0,
              1.05 * row.turn_rate * tick_seconds);
}

pp::Problem enemies_keep_their_timetable(const World& world, const State& before,
                                         const State& after) {
  Claims claims;
  for (const Enemy& enemy : after.enemies) {
    const Enemy* was = played_on(before, after) ? with_id(before.enemies, enemy.id) : nullptr;
    if (was == nullptr) {
      continue;
    }
    const bool is_cut_short =
        enemy.phase != was->phase || enemy.last_dash != was->last_dash ||
        (after.hero.action == Action::skill && enemy.activity == Activity::stunned);
    if (!is_cut_short) {
      claim_timetable(claims, world.tuning, *was, enemy);
    }
    if (was->activity == Activity::chasing && enemy.activity == Activity::chasing) {
      claim_chase(claims, world.tuning, before, after, *was, enemy);
    } else if (enemy.activity == was->activity && enemy.activity != Activity::strike) {
      claims.within("the drift of a resting enemy", distance(enemy.at, was->at), 0,
                    enemy.walking ? 0.5 : 0);
    }
    claims.hold(!is_boss(enemy.kind) || enemy.activity != Activity::stunned, "a boss is stunned");
  }
  return claims;
}

int damage_shown(const State& state) {
  int damage = 0;
  for (const MarkKind kind :
       {MarkKind::blow, MarkKind::heavy_blow, MarkKind::blocked, MarkKind::wound}) {
    damage += fresh_marks(state, kind).amount;
  }
  return damage;
}

int phase_due(const Tuning& tuning, const Enemy& enemy) {
  return 1 + static_cast<int>(std::ranges::count_if(
                 figures(tuning, enemy.kind).phase_shares,
                 [&](double share) { return enemy.hp <= share * enemy.max_hp; }));
}

pp::Problem wounds_are_accounted_for(const World& world, const State& before, const State& after) {
  if (!played_on(before, after) || !has_all_marks(after) || before.enemies.empty()) {
    return {};
  }
  Claims claims;
  int lost = 0;
  int deaths = 0;
  int kills = 0;
  for (const Enemy& was : before.enemies) {
    const Enemy* enemy = with_id(after.enemies, was.id);
    if (enemy == nullptr) {
      ++deaths;
      kills += was.summoned ? 0 : 1;
      continue;
    }
    const bool is_hit = enemy->hp < was.hp;
    lost += was.hp - enemy->hp;
    claims.within("an enemy's health", enemy->hp, 1, was.hp)
        .within("its flinch", enemy->flinch, is_hit ? flinch_ticks - 1 : was.flinch - 1,
                enemy->flinch >= flinch_ticks - 1 ? flinch_ticks : std::max(0, was.flinch - 1))
        .hold(!is_hit || can_be_hit(was) || was.ticks + 1 >= was.length,
              "an enemy is hurt while it rises or roars")
        .hold(is_hit || enemy->flinch >= flinch_ticks - 1 ||
                  (enemy->burning == std::max(0, was.burning - 1) &&
                   enemy->chilled == std::max(0, was.chilled - 1)),
              "a burn or a chill does not run its time")
        .hold(enemy->burning <= was.burning || stacks(after, Relic::ember) > 0,
              "an enemy burns with no ember")
        .hold(!is_boss(was.kind) ||
                  enemy->phase == std::max(was.phase, phase_due(world.tuning, *enemy)),
              "a boss is in the wrong phase for its health")
        .hold(enemy->phase == was.phase || enemy->activity == Activity::roaring,
              "a boss changes phase without a roar");
  }
  if (deaths == 0) {
    claims.equal("the damage shown", damage_shown(after), lost);
  }
  return claims
      .within("the count of deaths shown", fresh_marks(after, MarkKind::death).count, deaths,
              deaths + after.last_id - before.last_id)
      .equal("the count of kills", after.kills, before.kills + kills);
}

/// A spell's outer circles are evenly spaced, with a gap straight ahead.
void claim_ring(Claims& claims, const MoveFigures& move, Vec2 offset, Vec2 aim) {
  bool has_place = offset == Vec2{};
  for (int place = 0; place < move.count - 1; ++place) {
    const double angle = pp::tau * (place + 0.5) / (move.count - 1);
    has_place = has_place || within(offset, rotated(aim, angle) * move.spread, 1e-6);
  }
  claims.hold(has_place, "a spell's circle is out of its ring");
}

void claim_announcement(Claims& claims, const Tuning& tuning, const State& state,
                        const Threat& threat, const Enemy& owner) {
  const MoveFigures& move = figures(tuning, threat.move);
  const bool is_first = std::ranges::find_if(state.threats, [&](const Threat& other) {
                          return other.owner == owner.id && other.age == 0;
                        }) == &threat;
  claims.equal("an attack's wind-up", threat.windup, ticks(move.windup))
      .equal("its strike", threat.strike, std::max(1, ticks(move.strike)))
      .equal("its move", threat.move, owner.move)
      .within("its reach", threat.area.reach, travels(move) ? 0 : move.reach, move.reach);
  if (move.delivery == Delivery::spell) {
    claims.equal("a spell's way from the hero", distance(threat.area.origin, state.hero.at),
                 is_first ? 0 : move.spread);
    claim_ring(claims, move, threat.area.origin - state.hero.at, owner.facing);
  } else {
    claims.equal("where it begins", threat.area.origin, owner.at)
        .equal("its width", threat.area.width,
               move.shape == Shape::fan ? pp::radians(move.width) : move.width)
        .hold(!is_first ||
                  within(threat.area.toward, heading(owner.at, state.hero.at, owner.facing), 1e-6),
              "an attack is not aimed at the hero")
        .within("the hero's distance", distance(owner.at, state.hero.at), 0, move.range);
  }
}

pp::Problem attacks_are_as_tuned(const World& world, const State& before, const State& after) {
  Claims claims;
  for (const Threat& threat : played_on(before, after)
                                  ? std::span(after.threats.begin(), after.threats.end())
                                  : std::span<const Threat>()) {
    const Enemy* owner = with_id(after.enemies, threat.owner);
    const Threat* was = with_id(before.threats, threat.id);
    claims
        .hold(threat.spent || (owner != nullptr && owner->activity != Activity::stunned &&
                               owner->activity != Activity::roaring),
              "an attack outlasts its attacker")
        .within("an attack's age", threat.age, was == nullptr ? 0 : was->age + 1,
                std::min(was == nullptr ? 0 : was->age + 1, threat.windup + threat.strike));
    if (was != nullptr && !was->spent && travels(figures(world.tuning, threat.move))) {
      const double along = dot(after.hero.at - threat.area.origin, threat.area.toward);
      claims.equal("whether a shot or rush has met the hero", threat.spent,
                   threat.age > threat.windup && covers(threat.area, after.hero.at) &&
                       std::fabs(along - front_of(threat)) <= 0.5);
    }
    if (was == nullptr && owner != nullptr) {
      claim_announcement(claims, world.tuning, after, threat, *owner);
    }
  }
  return claims;
}

/// A wave spends its budget until nothing is left that it may add.
void claim_wave(Claims& claims, const Tuning& tuning, const State& state) {
  const bool has_elite = state.reward == Reward::elite && state.waves_left == 0;
  int left = state.reward == Reward::boss
                 ? 0
                 : floor_figures(tuning, state).wave_budget / (has_elite ? 2 : 1);
  int cheapest = std::numeric_limits<int>::max();
  for (const EnemyKind kind : every<EnemyKind>()) {
    const EnemyFigures& row = figures(tuning, kind);
    const int count = static_cast<int>(std::ranges::count(state.enemies, kind, &Enemy::kind));
    const int pack = kind == EnemyKind::swarm ? std::max(1, tuning.swarm_size) : 1;
    if (is_common(kind)) {
      left -= (count + pack - 1) / pack * std::max(1, row.cost);
      cheapest = count < 2 && row.debut <= depth(state) ? std::min(cheapest, row.cost) : cheapest;
    }
  }
  claims.hold(left >= 0, "a wave is over its budget")
      .hold(left < cheapest || state.enemies.full() || state.reward == Reward::boss,
            "a wave is under its budget")
      .equal("the count of leaders",
             state.enemies.size() - std::ranges::count_if(state.enemies, is_common, &Enemy::kind),
             has_elite || state.reward == Reward::boss);
}

pp::Problem newcomers_are_as_tuned(const World& world, const State& before, const State& after) {
  Claims claims;
  if (after.waves_left < before.waves_left && played_on(before, after)) {
    claim_wave(claims, world.tuning, after);
  }
  for (const Enemy& enemy : after.enemies) {
    if (enemy.id > before.last_id && played_on(before, after)) {
      const EnemyFigures& row = figures(world.tuning, enemy.kind);
      claims
          .equal("a newcomer's health", enemy.max_hp,
                 std::max(1, rounded(row.hp * floor_figures(world.tuning, after).hp_scale)))
          .equal("its activity", enemy.activity, Activity::rising)
          .equal("its first move", enemy.move, row.moves[0])
          .equal("its facing", enemy.facing, heading(enemy.at, after.hero.at, {0, 1}))
          .equal("being summoned", enemy.summoned, after.waves_left == before.waves_left)
          .hold(enemy.summoned || !is_common(enemy.kind) || row.debut <= depth(after),
                "an enemy has come before its debut")
          .hold(!enemy.summoned || after.enemies.size() <= world.tuning.crowd,
                "a summons has overfilled the room");
    }
  }
  return claims;
}

}  // namespace

void declare_enemy_laws(Checks& checks) {
  checks.invariant("enemies-keep-their-timetable", enemies_keep_their_timetable);
  checks.invariant("wounds-are-accounted-for", wounds_are_accounted_for);
  checks.invariant("attacks-are-as-tuned", attacks_are_as_tuned);
  checks.invariant("newcomers-are-as-tuned", newcomers_are_as_tuned);
}

}  // namespace bonemaze
