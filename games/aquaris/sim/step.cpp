#include "sim/step.hpp"

#include "playproof/pause.hpp"

#include "sim/controls.hpp"

namespace aquaris {
namespace {

void spawn_player(const Tuning& tuning, State& state) {
  state.player = {tuning.player_x, tuning.player_y};
  state.hp = tuning.player_hp;
}

void spawn_enemy(const Tuning& tuning, State& state) {
  state.enemy = {.x = tuning.enemy_x, .y = tuning.enemy_y, .hp = tuning.enemy_hp};
}

void count_down(int& ticks) {
  ticks = std::max(0, ticks - 1);
}

void hurt_enemy(State& state, int damage) {
  state.enemy.hp = std::max(0, state.enemy.hp - damage);
  state.marks.hit = hit_mark_ticks;
  state.kills += state.enemy.alive() ? 0 : 1;
}

void move_player(const Tuning& tuning, State& state, pp::Vec2 heading) {
  if (heading != pp::Vec2{}) {
    state.facing = heading;
  }
  const pp::Vec2 moved = state.player + heading * tiles_per_tick(tuning.player_speed);
  state.player = {std::min(std::max(moved.x, -tuning.player_limit_x), tuning.player_limit_x),
                  std::min(std::max(moved.y, -tuning.player_limit_y), tuning.player_limit_y)};
}

void try_shot(const Tuning& tuning, State& state) {
  if (state.shot_cooldown_ticks == 0 && !state.shots.full()) {
    state.shots.push_back({state.player, state.facing, tuning.shot_life_ticks});
    state.shot_cooldown_ticks = tuning.shot_cooldown_ticks;
  }
}

void try_relic(const Tuning& tuning, State& state) {
  if (state.relic_cooldown_ticks == 0 && state.enemy.alive() &&
      enemy_distance(state) < tuning.relic_range) {
    hurt_enemy(state, tuning.relic_damage);
    state.hp -= tuning.relic_cost;
    state.relic_cooldown_ticks = tuning.relic_cooldown_ticks;
  }
}

void chase(const Tuning& tuning, State& state) {
  const double gap = enemy_distance(state);
  if (gap > tuning.chase_nearest && gap < tuning.chase_farthest) {
    const pp::Vec2 stride =
        normalized(state.player - state.enemy.position()) * tiles_per_tick(tuning.enemy_speed);
    state.enemy.x += stride.x;
    state.enemy.y += stride.y;
  }
  if (enemy_distance(state) < tuning.contact_range) {
    state.hp -= tuning.contact_damage * tick_seconds;
  }
}

void move_shots(const Tuning& tuning, State& state) {
  for (Shot& shot : state.shots) {
    shot.position += shot.heading * tiles_per_tick(tuning.shot_speed);
    --shot.ticks_left;
    if (state.enemy.alive() &&
        distance(shot.position, state.enemy.position()) < tuning.shot_range) {
      hurt_enemy(state, tuning.shot_damage);
      shot.ticks_left = 0;
    }
  }
  state.shots.erase_if([](const Shot& shot) { return shot.ticks_left <= 0; });
}

void collect_and_win(const Tuning& tuning, State& state) {
  if (distance(state.player, gem_position(tuning)) <= tuning.gem_range) {
    state.marks.gem = state.gems == 0 ? gem_mark_ticks : state.marks.gem;
    state.gems = 1;
  }
  if (!state.won && state.gems > 0 && !state.enemy.alive()) {
    state.won = true;
    state.banner_ticks = tuning.banner_ticks;
  }
  state.score = state.gems + std::min(state.kills, 1);
}

void respawn(const Tuning& tuning, State& state) {
  ++state.deaths;
  state.marks.death = death_mark_ticks;
  spawn_player(tuning, state);
  if (!state.enemy.alive()) {
    spawn_enemy(tuning, state);
  }
}

void swim(const World& world, State& state, const pp::Input& input) {
  const Tuning& tuning = world.tuning;
  const Intent intent = read_intent(input);
  count_down(state.shot_cooldown_ticks);
  count_down(state.relic_cooldown_ticks);
  count_down(state.banner_ticks);
  count_down(state.marks.hit);
  count_down(state.marks.gem);
  count_down(state.marks.death);

  move_player(tuning, state, intent.move);
  if (intent.attack) {
    try_shot(tuning, state);
  }
  if (intent.relic) {
    try_relic(tuning, state);
  }
  if (state.enemy.alive()) {
    chase(tuning, state);
  }
  move_shots(tuning, state);
  collect_and_win(tuning, state);
  if (state.hp <= 0) {
    respawn(tuning, state);
  }
}

void take_step(const World& world, State& state, const pp::Input& input) {
  const auto [stands_still, chosen] =
      step_pause(state.paused, state.pause_option, input, pause_button(input.window()), 2);
  if (chosen == 1 || (!stands_still && asks_to_play_again(state, input))) {
    state = init(world, 0);
  } else if (!stands_still) {
    swim(world, state, input);
  }
}

}  // namespace

State init(const World& world, std::uint32_t /*seed*/) {
  State state;
  spawn_player(world.tuning, state);
  spawn_enemy(world.tuning, state);
  return state;
}

void step(const World& world, State& state, const pp::Input& input) {
  guard_against_double_taps(
      state.tap_guard, input, ticks_per_second, [&] { return screen_of(state); },
      [&](const pp::Input& heeded) { take_step(world, state, heeded); });
}

}  // namespace aquaris
