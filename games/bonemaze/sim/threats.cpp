#include "sim/threats.hpp"

#include "sim/damage.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

/// How far before and behind its front a shot or rush strikes.
constexpr double front_depth = 0.5;

Area spell_area(const MoveFigures& move, const State& state, Vec2 aim, int index) {
  Area area{.shape = Shape::circle, .origin = state.hero.at, .reach = move.reach};
  if (index > 0) {
    area.origin += rotated(aim, pp::tau * (index - 0.5) / (move.count - 1)) * move.spread;
  }
  return area;
}

Area area_of(const Tuning& tuning, const State& state, const Enemy& enemy, int index) {
  const MoveFigures& move = figures(tuning, enemy.move);
  if (move.delivery == Delivery::spell) {
    return spell_area(move, state, enemy.facing, index);
  }
  // Lanes fan out to either side in turn, so that the first is always aimed at the hero.
  const int aside = (index + 1) / 2 * (index % 2 == 0 ? 1 : -1);
  Area area{.shape = move.shape,
            .origin = enemy.at,
            .toward = rotated(enemy.facing, pp::radians(move.spread) * aside),
            .reach = move.reach,
            .width = move.shape == Shape::fan ? pp::radians(move.width) : move.width};
  if (move.delivery == Delivery::rush) {
    const double radius = radius_of(tuning, enemy);
    area.reach =
        std::min(move.reach, clear_run(state.layout, enemy.at, area.toward, radius) + radius);
  } else if (move.delivery == Delivery::shot) {
    area.reach = std::min(move.reach, run_to_wall(enemy.at, area.toward, 0));
  }
  return area;
}

bool is_due(const MoveFigures& move, const Threat& threat, Vec2 hero) {
  if (!travels(move)) {
    return threat.age == landing_age(threat);
  }
  const double along = dot(hero - threat.area.origin, threat.area.toward);
  return threat.age > threat.windup && std::fabs(along - front_of(threat)) <= front_depth;
}

void explode(const Tuning& tuning, State& state, const Threat& threat) {
  leave_mark(state, {MarkKind::blast, rounded(100 * threat.area.reach), threat.area.origin});
  for (Enemy& enemy : state.enemies) {
    if (enemy.id == threat.owner) {
      enemy.hp = 0;
    } else if (covers(threat.area, enemy.at)) {
      wound(state, enemy, tuning.blast_damage_to_enemies);
    }
  }
}

void land(const Tuning& tuning, State& state, Threat& threat) {
  const MoveFigures& move = figures(tuning, threat.move);
  const bool hits = covers(threat.area, state.hero.at);
  threat.spent = hits || !travels(move);
  if (hits) {
    hurt_hero(tuning, state, move.damage, threat.owner);
  }
  if (move.delivery == Delivery::blast) {
    explode(tuning, state, threat);
  }
}

}  // namespace

bool covers(const Area& area, Vec2 point) {
  const Vec2 offset = point - area.origin;
  const double along = dot(offset, area.toward);
  if (area.shape == Shape::lane) {
    return along >= 0 && along <= area.reach &&
           std::fabs(cross(area.toward, offset)) <= area.width / 2;
  }
  return within(area.origin, point, area.reach) &&
         (area.shape == Shape::circle || along >= length(offset) * pp::cos(area.width / 2));
}

void announce(const Tuning& tuning, State& state, Enemy& enemy) {
  const MoveFigures& move = figures(tuning, enemy.move);
  const int strike = std::max(1, ticks(move.strike));
  enemy.facing = heading(enemy.at, state.hero.at, enemy.facing);
  enemy.lunge = 0;
  begin(enemy, Activity::windup, move.windup);
  if (move.delivery == Delivery::summons) {
    return;
  }
  for (int index = 0; index < move.count && !state.threats.full(); ++index) {
    const Area area = area_of(tuning, state, enemy, index);
    if (move.delivery == Delivery::rush) {
      enemy.lunge = std::max(0.0, area.reach - radius_of(tuning, enemy)) / strike;
    }
    // A circle that would be centred beyond the wall is left out.
    if (fits(Layout::arena, area.origin, 0)) {
      state.threats.push_back({.area = area,
                               .move = enemy.move,
                               .id = ++state.last_id,
                               .owner = enemy.id,
                               .windup = enemy.length,
                               .strike = strike});
    }
  }
}

void withdraw_threats(State& state, const Enemy& enemy) {
  state.threats.erase_if(
      [&](const Threat& threat) { return threat.owner == enemy.id && !threat.spent; });
}

void advance_threats(const Tuning& tuning, State& state) {
  state.threats.erase_if(
      [](const Threat& threat) { return threat.age >= threat.windup + threat.strike; });
  for (Threat& threat : state.threats) {
    ++threat.age;
    if (!threat.spent && is_due(figures(tuning, threat.move), threat, state.hero.at)) {
      land(tuning, state, threat);
    }
  }
}

}  // namespace bonemaze
