#include "sim/reflex.hpp"

#include "sim/loot.hpp"
#include "sim/room.hpp"
#include "sim/threats.hpp"

namespace bonemaze {
namespace {

/// The luck that the player has with one attack, the same on every tick.
pp::Rng luck_with(const State& state, const Threat& threat) {
  const auto announced = static_cast<std::uint32_t>(state.clock - threat.age);
  return {state.seed * 0x9E3779B9U + announced * 0x85EBCA6BU};
}

bool has_noticed(const ReflexFigures& habits, const State& state, const Threat& threat) {
  const double reaction =
      luck_with(state, threat).between(habits.quickest_reaction, habits.slowest_reaction);
  return !threat.spent && threat.age >= ticks(reaction);
}

const Threat* threat_over(const ReflexFigures& habits, const State& state, Vec2 place) {
  const Threat* found = std::ranges::find_if(state.threats, [&](const Threat& threat) {
    return has_noticed(habits, state, threat) && covers(threat.area, place);
  });
  return found == state.threats.end() ? nullptr : found;
}

/// The way to the nearest floor that no noticed shape covers.
Vec2 way_out(const ReflexFigures& habits, const State& state) {
  constexpr double diagonal = 0.7071067811865476;
  constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {diagonal, diagonal}, {diagonal, -diagonal}}};
  for (int steps = 1; steps <= 10; ++steps) {
    for (const Vec2 axis : axes) {
      for (const Vec2 way : {axis, -axis}) {
        const double far = 0.4 * steps;
        if (threat_over(habits, state, state.hero.at + way * far) == nullptr &&
            clear_run(state.layout, state.hero.at, way, hero_radius) >= far) {
          return way;
        }
      }
    }
  }
  return normalized(-state.hero.at);
}

Intent dodge(const ReflexFigures& habits, const State& state, const Threat& threat) {
  pp::Rng luck = luck_with(state, threat);
  luck.next_bits();
  const bool imminent = threat.windup - threat.age <= ticks(habits.roll_within);
  return {.steer = way_out(habits, state), .roll = imminent && luck.chance(habits.roll_chance)};
}

Vec2 way_to(const State& state, Vec2 goal) {
  const Vec2 at = state.hero.at;
  Vec2 way = normalized(goal - at);
  const std::span<const Obstacle> obstacles = obstacles_in(state.layout);
  // The stall's parts overlap, so it is walked round as one.
  if (state.layout == Layout::market) {
    way = skirting({stall_place, 1.75}, at, way, hero_radius);
  } else {
    for (const Obstacle& obstacle : obstacles) {
      way = skirting(obstacle, at, way, hero_radius);
    }
  }
  for (const Prize& prize : state.prizes) {
    if (prize.at != goal) {
      way = skirting({prize.at, prize_radius}, at, way, hero_radius);
    }
  }
  return way;
}

Intent fight(const Tuning& tuning, const State& state) {
  const Enemy* target = nearest_enemy(tuning, state, 4 * room_half.x);
  if (target == nullptr) {
    return {};
  }
  const HeroFigures& row = figures(tuning, state.hero.kind);
  const double gap = distance(state.hero.at, target->at) - radius_of(tuning, *target);
  if (state.hero.skill_wait == 0 && gap < 0.7 * std::max(row.skill_travel, row.skill_radius)) {
    return {.skill = true};
  }
  const Vec2 way = way_to(state, target->at);
  const bool safe = threat_over(tuning.reflex, state, state.hero.at + way * 0.4) == nullptr;
  return {.steer = safe && gap > 0.8 * attack_range(tuning, state) ? way : Vec2{}};
}

int favourite_door(const State& state) {
  const bool hurt = 2 * state.hp < state.max_hp;
  const auto appeal = [hurt](Reward reward) {
    if (reward == Reward::healing) {
      return hurt ? 3 : 0;
    }
    return reward == Reward::shop ? 1 : 2;
  };
  return static_cast<int>(std::ranges::max_element(state.doors, {}, appeal) - state.doors.begin());
}

Intent tidy_up(const Tuning& tuning, const State& state) {
  const Vec2 at = state.hero.at;
  if (!state.coins.empty()) {
    return {.steer = way_to(state, state.coins[0].at)};
  }
  for (const Prize& prize : state.prizes) {
    const bool wasteful =
        prize.kind == PrizeKind::potion && state.hp > state.max_hp * (1 - tuning.potion_heal);
    if (!can_take(state, prize) || wasteful) {
      continue;
    }
    if (prize.shy) {
      return {.steer = normalized(at - prize.at)};
    }
    return {.steer = within(at, prize.at, 0.9 * prize_reach) ? Vec2{} : way_to(state, prize.at)};
  }
  if (state.doors.empty()) {
    return {};
  }
  return {.steer = way_to(state, door_place(favourite_door(state), state.doors.size()))};
}

}  // namespace

Intent reflex(const Tuning& tuning, const State& state) {
  if (const Threat* threat = threat_over(tuning.reflex, state, state.hero.at)) {
    return dodge(tuning.reflex, state, *threat);
  }
  return state.doors_open ? tidy_up(tuning, state) : fight(tuning, state);
}

}  // namespace bonemaze
