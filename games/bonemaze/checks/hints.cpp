#include "checks/hints.hpp"

#include "sim/loot.hpp"
#include "sim/room.hpp"
#include "sim/threats.hpp"

namespace bonemaze {
namespace {

using pp::Key;

constexpr int move_ticks = 24;
constexpr std::array<pp::Keys, 8> compass{{{Key::w},
                                           {Key::a},
                                           {Key::s},
                                           {Key::d},
                                           {Key::w, Key::a},
                                           {Key::w, Key::d},
                                           {Key::s, Key::a},
                                           {Key::s, Key::d}}};

// What progress is counted in: points of enemies' health. Each outweighs all that lies below it.
constexpr double room_worth = 50'000;
constexpr double wave_worth = 8'000;
constexpr double prize_worth = 400;
constexpr double health_worth = 8;
constexpr double metre_worth = 3;
constexpr double waiting_tick_worth = 0.1;

double danger(const Tuning& tuning, const State& state) {
  double harm = 0;
  for (const Threat& threat : state.threats) {
    if (!threat.spent && covers(threat.area, state.hero.at)) {
      harm += figures(tuning, threat.move).damage * pp::progress(threat.age, 0, threat.windup);
    }
  }
  return harm * health_worth;
}

double fight_left(const Tuning& tuning, const State& state) {
  double left = state.enemies.empty() ? waiting_tick_worth * state.wave_wait : 0;
  double nearest = state.enemies.empty() ? 0 : 4 * room_half.x;
  for (const Enemy& enemy : state.enemies) {
    if (enemy.summoned && !state.enemies[0].summoned) {
      continue;
    }
    left += enemy.hp + (can_be_hit(enemy) ? 0 : waiting_tick_worth * (enemy.length - enemy.ticks));
    nearest = std::min(nearest, distance(enemy.at, state.hero.at) - radius_of(tuning, enemy));
  }
  return left + metre_worth * std::max(0.0, nearest - attack_range(tuning, state));
}

/// The way to the nearest thing that can be taken, or else to the nearest door.
double errands_left(const State& state) {
  const double across = 4 * room_half.x;
  double to_prize = across;
  double left = 0;
  for (const Prize& prize : state.prizes) {
    if (can_take(state, prize)) {
      const double way = std::max(0.0, distance(state.hero.at, prize.at) - prize_reach);
      to_prize = std::min(to_prize, prize.shy ? 2 - distance(state.hero.at, prize.at) : way);
      left += prize_worth - waiting_tick_worth * prize.stood_ticks;
    }
  }
  double to_door = state.doors.empty() ? -state.clear_ticks * waiting_tick_worth : across;
  for (int door = 0; door < state.doors.size(); ++door) {
    to_door = std::min(to_door, distance(state.hero.at, door_place(door, state.doors.size())));
  }
  return left + metre_worth * (left > 0 ? to_prize : to_door);
}

double how_far_on(const World& world, const State& state) {
  const double in_room = state.doors_open
                             ? wave_worth - errands_left(state)
                             : -wave_worth * state.waves_left - fight_left(world.tuning, state) -
                                   danger(world.tuning, state);
  return room_worth * depth(state) + in_room + health_worth * state.hp;
}

void describe_likeness(const World& /*world*/, const State& state, pp::Likeness& like) {
  like.exact(depth(state));
  like.exact(state.waves_left);
  like.exact(state.doors_open);
  for (const Prize& prize : state.prizes) {
    like.exact(prize.taken);
  }
  like.part();
  like.near(state.hero.at, 0.6);
  like.detail();
  if (state.doors_open) {
    like.near(std::min(state.clear_ticks, state.doors.empty() ? ticks(2) : ticks(0.5)), move_ticks);
    for (const Prize& prize : state.prizes) {
      like.near(prize.stood_ticks, move_ticks / 2.0);
    }
  } else {
    // In a fight everything moves, and the time stands for all of it.
    like.near(state.room_ticks, move_ticks);
    like.exact(state.hero.action);
    like.exact(state.enemies.size());
  }
  like.better(state.hp, 5);
}

void offer_moves(const World& /*world*/, const State& state, pp::Moves& moves) {
  const int length = moves.finer(move_ticks);
  const bool threatened = std::ranges::any_of(
      state.threats, [&](const Threat& threat) { return covers(threat.area, state.hero.at); });
  moves.hold_for({}, length);
  for (const pp::Keys keys : compass) {
    moves.hold_for(keys, length);
    if (threatened && state.hero.roll_wait == 0) {
      moves.press(Key::space, keys, length);
    }
  }
  if (state.hero.skill_wait == 0 && !state.enemies.empty()) {
    moves.press(Key::e, {}, 3 * length);
  }
}

std::vector<pp::MapBox> sketch_room(const World& /*world*/, const State& state) {
  constexpr double wall = 0.5;
  const Vec2 size = room_half * 2;
  std::vector<pp::MapBox> boxes{{.corner = -room_half - Vec2{0, wall}, .size = {size.x, wall}},
                                {.corner = {-room_half.x, room_half.y}, .size = {size.x, wall}},
                                {.corner = -room_half - Vec2{wall, 0}, .size = {wall, size.y}},
                                {.corner = {room_half.x, -room_half.y}, .size = {wall, size.y}}};
  for (const Obstacle& obstacle : obstacles_in(state.layout)) {
    const Vec2 half{obstacle.radius, obstacle.radius};
    boxes.push_back({.corner = obstacle.at - half, .size = half * 2});
  }
  return boxes;
}

}  // namespace

void declare_hints(pp::Search<World, State>& search) {
  search.alike(describe_likeness);
  search.moves(offer_moves);
  search.progress(how_far_on);
  search.lost([](const World&, const State& state) { return state.hp <= 0; });
  search.unit("m");
  search.position([](const World&, const State& state, int) { return state.hero.at; });
  search.map(sketch_room);
}

}  // namespace bonemaze
