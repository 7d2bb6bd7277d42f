#pragma once

#include "sim/state.hpp"

// Boxes, and what stops them. All inline, as searches spend most of their time here.
namespace guardians {

/// Boxes that overlap by less than this only touch.
inline constexpr double skin = 1e-6;

/// Rounds down. Good from one tile outside the map, and much cheaper than std::floor.
constexpr int tile_of(double coordinate) {
  return static_cast<int>(coordinate + 1) - 1;
}

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  constexpr int first_column() const { return tile_of(left + skin); }
  constexpr int last_column() const { return tile_of(right - skin); }
  constexpr int first_row() const { return tile_of(top + skin); }
  constexpr int last_row() const { return tile_of(bottom - skin); }

  constexpr bool overlaps(const Box& other) const {
    return left + skin < other.right && other.left + skin < right && top + skin < other.bottom &&
           other.top + skin < bottom;
  }
};

constexpr double size_of(Who who) {
  constexpr std::array sizes{haetae_size, fox_size, magpie_size};
  return sizes[static_cast<std::size_t>(who)];
}

constexpr Box box_at(double x, double y, double size) {
  return {x - size / 2, y - size, x + size / 2, y};
}

constexpr Box box_of(Tile tile) {
  return box_at(tile.x + 0.5, tile.y + 1, 1);
}

constexpr Box box_of(const State& state, Who who) {
  return box_at(state.beast(who).x, state.beast(who).y, size_of(who));
}

constexpr Box box_of(const Stone& stone) {
  return box_at(stone.x, stone.y, stone_size);
}

constexpr Box box_of(const Orb& orb) {
  return box_at(orb.x, orb.y, orb_size);
}

constexpr Box box_of(const Beat& beat, const Prowler& prowler) {
  const double x = beat.start.x + 0.5 + prowler.paces * (1.0 / paces_per_tile);
  const double y = beat.start.y + 1;
  return {x - beat.width / 2, y - beat.height, x + beat.width / 2, y};
}

/// The tile that holds a body's centre.
constexpr Tile centre_tile(double x, double y, double size) {
  return tile_at(tile_of(x), tile_of(y - size / 2));
}

/// Calls `visit(cell, x, y)` for each tile that the box overlaps.
template <class Visit>
void for_each_cell(const Stage& stage, const Box& box, Visit visit) {
  for (int y = box.first_row(); y <= box.last_row(); ++y) {
    for (int x = box.first_column(); x <= box.last_column(); ++x) {
      visit(stage.cell(x, y), x, y);
    }
  }
}

/// The flags of all the tiles under a box of at most one tile.
inline unsigned flags_under(const Stage& stage, const Box& box) {
  const int left = box.first_column();
  const int right = box.last_column();
  const int top = box.first_row();
  const int bottom = box.last_row();
  return stage.cell(left, top).flags | stage.cell(right, top).flags |
         stage.cell(left, bottom).flags | stage.cell(right, bottom).flags;
}

/// Rock, or a closed gate.
constexpr bool is_wall(const Cell& cell, const State& state) {
  return cell.has(Cell::rock) ||
         (cell.has(Cell::gate) && (state.open & thing_bit(cell.index)) == 0);
}

inline bool in_wall(const Stage& stage, const State& state, const Box& box) {
  bool found = false;
  for_each_cell(stage, box, [&](const Cell& cell, int, int) { found |= is_wall(cell, state); });
  return found;
}

/// A stone other than `except` that the box overlaps, or null.
inline const Stone* stone_in(const State& state, const Box& box, const Stone* except = nullptr) {
  for (const Stone& stone : state.stones) {
    if (box.overlaps(box_of(stone)) && &stone != except) {
      return &stone;
    }
  }
  return nullptr;
}

inline bool is_free(const Stage& stage, const State& state, const Box& box,
                    const Stone* except = nullptr) {
  return !in_wall(stage, state, box) && stone_in(state, box, except) == nullptr;
}

/// Whether a body stands on floor where nothing but a stone or a night thing can disturb it.
inline bool on_restful_floor(const Stage& stage, double x, double y) {
  const int floor = tile_of(y);
  return y == floor && stage.cell(tile_of(x), floor - 1).has(Cell::restful);
}

/// A square body of at most one tile, about to move by less than half a tile.
struct Mover {
  double x = 0;
  double y = 0;
  double size = 0;
  /// The stone that it is, if it is one.
  const Stone* self = nullptr;
};

/// The x at which a move sideways ends.
inline double moved_across(const Stage& stage, const State& state, const Mover& body, double dx) {
  double x = body.x + dx;
  const Box box = box_at(x, body.y, body.size);
  const int column = dx > 0 ? box.last_column() : box.first_column();
  const double back = (dx > 0 ? -0.5 : 0.5) * (1 + body.size);
  if (is_wall(stage.cell(column, box.first_row()), state) ||
      is_wall(stage.cell(column, box.last_row()), state)) {
    x = column + 0.5 + back;
  }
  for (const Stone& stone : state.stones) {
    if (box_at(x, body.y, body.size).overlaps(box_of(stone))) {
      x = stone.x + back;
    }
  }
  return x;
}

/// The y at which a move down ends: less than `body.y + dy` if the body lands.
inline double moved_down(const Stage& stage, const State& state, const Mover& body, double dy,
                         bool through_ledges = false) {
  double y = body.y + dy;
  const Box box = box_at(body.x, y, body.size);
  const int row = tile_of(y);
  const Cell& left = stage.cell(box.first_column(), row);
  const Cell& right = stage.cell(box.last_column(), row);
  const bool on_ledge =
      !through_ledges && body.y <= row + skin && (left.has(Cell::ledge) || right.has(Cell::ledge));
  if (on_ledge || is_wall(left, state) || is_wall(right, state)) {
    y = row;
  }
  for (const Stone& stone : state.stones) {
    if (box_at(body.x, y, body.size).overlaps(box_of(stone)) && &stone != body.self) {
      y = stone.y - stone_size;
    }
  }
  return y;
}

/// The y at which a move up, by a negative `dy`, ends.
inline double moved_up(const Stage& stage, const State& state, const Mover& body, double dy) {
  double y = body.y + dy;
  const Box box = box_at(body.x, y, body.size);
  const int row = box.first_row();
  if (is_wall(stage.cell(box.first_column(), row), state) ||
      is_wall(stage.cell(box.last_column(), row), state)) {
    y = row + 1 + body.size;
  }
  for (const Stone& stone : state.stones) {
    if (box_at(body.x, y, body.size).overlaps(box_of(stone))) {
      y = stone.y + body.size;
    }
  }
  return y;
}

constexpr double after_gravity(const Tuning& tuning, double vy) {
  return std::min(vy + tuning.gravity * tick_seconds, tuning.fall_speed);
}

}  // namespace guardians
