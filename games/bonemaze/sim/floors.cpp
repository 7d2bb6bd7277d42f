#include "sim/floors.hpp"

#include "sim/damage.hpp"
#include "sim/loot.hpp"
#include "sim/room.hpp"
#include "sim/waves.hpp"

namespace bonemaze {
namespace {

pp::Rng room_rng(const State& state) {
  pp::Rng mixer{state.seed};
  const auto room = static_cast<std::uint32_t>(depth(state)) * 8U + index_of(state.reward);
  pp::Rng rng{mixer.next_bits() ^ static_cast<std::uint32_t>(room * 0x9E3779B9U)};
  return {rng.next_bits()};
}

/// The count that a door to `reward` draws on; null for the doors that are no choice.
int* stock_of(RewardsLeft& left, Reward reward) {
  switch (reward) {
    case Reward::relic:
      return &left.relics;
    case Reward::shop:
      return &left.shops;
    case Reward::healing:
      return &left.healings;
    case Reward::gold:
    case Reward::chest:
    case Reward::elite:
      return &left.others;
    case Reward::boss:
    case Reward::entrance:
      break;
  }
  return nullptr;
}

void draw_doors(State& state) {
  state.doors.clear();
  if (state.reward == Reward::boss) {
    if (!is_last_room(state)) {
      state.doors.push_back(Reward::entrance);
    }
    return;
  }
  pp::List<Reward, count_of<Reward>> pool;
  for (const Reward reward : every<Reward>()) {
    const int* stock = stock_of(state.left, reward);
    if (stock != nullptr && *stock > 0) {
      pool.push_back(reward);
    }
  }
  if (pool.empty()) {
    state.doors.push_back(Reward::boss);
  }
  while (!pool.empty() && !state.doors.full()) {
    const Reward drawn = state.rng.pick(pool);
    state.doors.push_back(drawn);
    pool.erase_if([drawn](Reward reward) { return reward == drawn; });
  }
}

Layout draw_layout(State& state) {
  if (state.reward == Reward::shop) {
    return Layout::market;
  }
  if (state.reward == Reward::boss) {
    return Layout::arena;
  }
  return static_cast<Layout>(state.rng.below(fighting_layouts));
}

int waves_in(const Tuning& tuning, const State& state) {
  const int usual = floor_figures(tuning, state).waves;
  switch (state.reward) {
    case Reward::shop:
      return 0;
    case Reward::boss:
      return 1;
    case Reward::entrance:
    case Reward::elite:
      return usual - 1;
    default:
      return usual;
  }
}

void open_doors(const Tuning& tuning, State& state) {
  state.doors_open = true;
  state.clear_ticks = 0;
  state.threats.erase_if([](const Threat& threat) { return !threat.spent; });
  if (state.prizes.empty() && !is_last_room(state)) {
    set_out_prizes(tuning, state);
  }
}

}  // namespace

void furnish_room(const Tuning& tuning, State& state, Reward reward) {
  state.reward = reward;
  state.rng = room_rng(state);
  state.layout = draw_layout(state);
  draw_doors(state);
  state.doors_open = false;
  state.room_ticks = 0;
  state.clear_ticks = 0;
  state.waves_left = waves_in(tuning, state);
  state.wave_wait = ticks(tuning.wave_pause_seconds);
  state.enemies.clear();
  state.threats.clear();
  state.bolts.clear();
  state.coins.clear();
  state.prizes.clear();
  state.marks.clear();
  state.hero = {.kind = state.hero.kind,
                .at = entry_place,
                .skill_wait = state.hero.skill_wait,
                .wards = stacks(state, Relic::ward)};
  if (state.waves_left <= 0) {
    open_doors(tuning, state);
  }
}

void enter_floor(const Tuning& tuning, State& state, int floor) {
  state.floor = floor;
  state.room = 1;
  state.left = {};
  state.path.clear();
  state.path.push_back(Reward::entrance);
  furnish_room(tuning, state, Reward::entrance);
}

void go_through(const Tuning& tuning, State& state, Reward door) {
  if (door == Reward::entrance) {
    enter_floor(tuning, state, state.floor + 1);
    heal(state, rounded(state.max_hp * tuning.stairs_heal));
    return;
  }
  if (int* stock = stock_of(state.left, door)) {
    --*stock;
  }
  ++state.room;
  if (!state.path.full()) {
    state.path.push_back(door);
  }
  furnish_room(tuning, state, door);
}

std::optional<int> door_reached(const State& state) {
  constexpr double threshold = 0.05;
  for (int index = 0; index < state.doors.size(); ++index) {
    const Vec2 offset = state.hero.at - door_place(index, state.doors.size());
    if (offset.y <= hero_radius + threshold && std::fabs(offset.x) <= door_half_width) {
      return index;
    }
  }
  return {};
}

void advance_room(const Tuning& tuning, State& state) {
  ++state.room_ticks;
  if (!state.enemies.empty() || state.hp <= 0) {
    return;
  }
  if (state.waves_left > 0) {
    if (--state.wave_wait <= 0) {
      state.wave_wait = ticks(tuning.wave_pause_seconds);
      raise_wave(tuning, state);
    }
  } else if (!state.doors_open) {
    state.score += tuning.room_score;
    open_doors(tuning, state);
  } else if (++state.clear_ticks >= gate_ticks) {
    if (const std::optional<int> door = door_reached(state)) {
      go_through(tuning, state, state.doors[*door]);
    }
  }
}

}  // namespace bonemaze
