#include "checks/checks.hpp"
#include "sim/floors.hpp"
#include "sim/loot.hpp"
#include "sim/waves.hpp"

namespace bonemaze {
namespace {

using Arguments = pp::CheatArguments;

void clear_room(const World& /*world*/, State& state, const Arguments& /*arguments*/) {
  state.enemies.clear();
  state.threats.clear();
  state.waves_left = 0;
}

/// Takes the first door each time. A boss is raised at once, so that `boss-hp` can follow.
void go_to(const World& world, State& state, const Arguments& arguments) {
  const int floor = arguments.integer(0, 1, floors_in_run);
  const int room = arguments.integer(1, 1, rooms_on_floor);
  enter_floor(world.tuning, state, floor);
  while (state.room < room) {
    go_through(world.tuning, state, state.doors[0]);
  }
  if (state.reward == Reward::boss) {
    raise_wave(world.tuning, state);
  }
}

void enter(const World& world, State& state, const Arguments& arguments) {
  const auto reward = static_cast<Reward>(arguments.choice(0, spellings<Reward>()));
  furnish_room(world.tuning, state, reward);
  if (!state.path.empty()) {
    state.path.back() = reward;
  }
}

void set_boss_hp(const World& world, State& state, const Arguments& arguments) {
  const double share = arguments.number(0, 0, 1);
  if (state.reward == Reward::boss && state.waves_left > 0) {
    raise_wave(world.tuning, state);
  }
  Enemy* boss = std::ranges::find_if(state.enemies, is_boss, &Enemy::kind);
  if (boss == state.enemies.end()) {
    throw pp::BadInput("there is no boss in this room; go to one with `cheat goto 1 7`");
  }
  // Rounded down, so that a share at which the phase changes does change it.
  boss->hp = std::max(share > 0 ? 1 : 0, static_cast<int>(share * boss->max_hp));
}

void give(const World& world, State& state, const Arguments& arguments) {
  const auto relic = static_cast<Relic>(arguments.choice(0, spellings<Relic>()));
  give_relic(world.tuning, state, relic);
}

void set_gold(const World& /*world*/, State& state, const Arguments& arguments) {
  state.gold = arguments.integer(0, 0, 99'999);
}

void spawn_enemy(const World& world, State& state, const Arguments& arguments) {
  const auto kind = static_cast<EnemyKind>(arguments.choice(0, spellings<EnemyKind>()));
  if (spawn(world.tuning, state, kind) == nullptr) {
    throw pp::BadInput("the room is full: it holds " + std::to_string(most_enemies) + " enemies");
  }
  state.doors_open = false;
}

void make_god(const World& /*world*/, State& state, const Arguments& arguments) {
  const std::array<std::string, 2> switches{"on", "off"};
  state.god = arguments.size() == 0 || arguments.choice(0, switches) == 0;
}

}  // namespace

void declare_cheats(Checks& checks) {
  checks.cheat("clear", "", clear_room);
  checks.cheat("goto", "FLOOR ROOM", go_to);
  checks.cheat("enter", "REWARD", enter);
  checks.cheat("boss-hp", "FRACTION", set_boss_hp);
  checks.cheat("give", "RELIC", give);
  checks.cheat("gold", "N", set_gold);
  checks.cheat("spawn", "KIND", spawn_enemy);
  checks.cheat("god", "[on|off]", make_god);
}

}  // namespace bonemaze
