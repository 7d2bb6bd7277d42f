#include "sim/stones.hpp"

#include <cmath>

#include "sim/bodies.hpp"

namespace guardians {
namespace {

/// A stone that slides away from Haetae keeps this far ahead at most, and he is still leaning.
constexpr double lean_reach = 0.06;

/// The stone level with Haetae and within `reach` on that side of him, or null.
Stone* stone_beside(State& state, int side, double reach) {
  for (Stone& stone : state.stones) {
    const double gap = (stone.x - state.haetae.x) * side - (stone_size + haetae_size) / 2;
    if (!stone.sunk && stone.y == state.haetae.y && gap > -2 * skin && gap <= reach) {
      return &stone;
    }
  }
  return nullptr;
}

/// Whether every beast that `place` overlaps has room to stand on top of it.
bool beasts_can_make_way(const Stage& stage, const State& state, const Stone& stone,
                         const Box& place, bool but_haetae) {
  return std::ranges::all_of(everyone, [&](Who who) {
    return (but_haetae && who == Who::haetae) || !place.overlaps(box_of(state, who)) ||
           is_free(stage, state, box_at(state.beast(who).x, place.top, size_of(who)), &stone);
  });
}

bool can_slide(const Stage& stage, const State& state, const Stone& stone, int direction) {
  const Box next = box_at(stone.x + direction, stone.y, stone_size);
  return stone.slide == 0 && stone.vy == 0 && is_free(stage, state, next, &stone) &&
         beasts_can_make_way(stage, state, stone, next, true);
}

bool start_pull(const Stage& stage, State& state, int direction) {
  Stone* const stone = stone_beside(state, -direction, pull_reach);
  if (stone == nullptr || !can_slide(stage, state, *stone, direction) ||
      !is_free(stage, state, box_at(stone->x + 2 * direction, stone->y, stone_size))) {
    return false;
  }
  // He takes hold from the middle of his tile, so that he ends within the next.
  state.haetae.x = stone->x + direction;
  state.haetae.facing = static_cast<std::int8_t>(-direction);
  state.pulling = stone->slide = static_cast<std::int8_t>(direction);
  return true;
}

/// Moves the stone, unless a beast in its way has nowhere to go.
bool shift(const Stage& stage, State& state, Stone& stone, double x, double y) {
  const Box place = box_at(x, y, stone_size);
  if (!beasts_can_make_way(stage, state, stone, place, false)) {
    return false;
  }
  for (const Who who : everyone) {
    if (place.overlaps(box_of(state, who))) {
      state.beast(who).y = place.top;
      state.beast(who).vy = 0;
    }
  }
  stone.x = x;
  stone.y = y;
  return true;
}

void slide(const Tuning& tuning, const Stage& stage, State& state, Stone& stone) {
  const double corner = stone.x - 0.5;
  const double goal = 0.5 + (stone.slide > 0 ? std::floor(corner) + 1 : std::ceil(corner) - 1);
  const double stride = tuning.haetae_speed * tick_seconds;
  const double x =
      std::fabs(goal - stone.x) < stride + skin ? goal : stone.x + stone.slide * stride;
  if (!is_free(stage, state, box_at(x, stone.y, stone_size), &stone) ||
      !shift(stage, state, stone, x, stone.y)) {
    // Something has come in its way: it goes back to the tile it left, or stays on it.
    stone.slide = static_cast<std::int8_t>(corner == std::floor(corner) ? 0 : -stone.slide);
    state.pulling = 0;
  } else if (x == goal) {
    stone.slide = 0;
    if (state.pulling != 0) {
      state.pulling = 0;
      state.haetae.vx = 0;
    }
  }
}

void fall(const Tuning& tuning, const Stage& stage, State& state, Stone& stone) {
  const int column = tile_of(stone.x);
  const int row = tile_of(stone.y - skin);
  const bool in_pit = stage.cell(column, row).has(Cell::pit);
  if (in_pit && stone.y == row + 1) {
    stone.sunk = true;
    stone.vy = 0;
    return;
  }
  const double vy = after_gravity(tuning, stone.vy);
  const double dy = vy * tick_seconds;
  double y = moved_down(stage, state, {stone.x, stone.y, stone_size, &stone}, dy);
  if (in_pit) {
    y = std::min<double>(y, row + 1);
  }
  const bool unhindered = y == stone.y + dy;
  const bool moved = y > stone.y && shift(stage, state, stone, stone.x, y);
  stone.vy = moved && unhindered ? static_cast<float>(vy) : 0;
}

}  // namespace

void handle_stones(const Stage& stage, State& state, const Intent& intent) {
  const bool able = state.haetae.grounded && intent.x != 0 && state.pulling == 0;
  if (able && intent.action_held && start_pull(stage, state, intent.x)) {
    state.lean_ticks = 0;
    return;
  }
  Stone* const stone = able ? stone_beside(state, intent.x, lean_reach) : nullptr;
  if (stone == nullptr) {
    state.lean_ticks = 0;
  } else if (state.lean_ticks < lean_ticks_to_push) {
    ++state.lean_ticks;
  } else if (can_slide(stage, state, *stone, intent.x)) {
    stone->slide = static_cast<std::int8_t>(intent.x);
  }
}

void move_stones(const Tuning& tuning, const Stage& stage, State& state) {
  for (Stone& stone : state.stones) {
    if (stone.slide != 0) {
      slide(tuning, stage, state, stone);
    }
    // Falling in the tick that a slide ends is what drops a stone into a hole of its own width.
    if (stone.slide == 0 && !stone.sunk &&
        (stone.vy != 0 || !on_restful_floor(stage, stone.x, stone.y))) {
      fall(tuning, stage, state, stone);
    }
  }
}

}  // namespace guardians
