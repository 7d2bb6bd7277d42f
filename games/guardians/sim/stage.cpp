#include "sim/stage.hpp"

#include <algorithm>

namespace guardians {
namespace {

Cell& cell_of(Stage& stage, Tile tile) {
  return stage.cells[tile.y * stage.width + tile.x];
}

void mark(Stage& stage, Tile tile, Cell::Flag flag, std::size_t index = 0) {
  Cell& cell = cell_of(stage, tile);
  cell.flags |= flag;
  cell.index = static_cast<std::uint8_t>(index);
}

void mark_all(Stage& stage, char glyph, Cell::Flag flag) {
  for (const Tile tile : tiles_marked(stage, glyph)) {
    mark(stage, tile, flag);
  }
}

Tile first_marked(const Stage& stage, char glyph) {
  const std::vector<Tile> tiles = tiles_marked(stage, glyph);
  return tiles.empty() ? Tile{} : tiles.front();
}

/// How many tiles there are from (x, y) up to the rock above.
int headroom(const Stage& stage, int x, int y) {
  int room = 0;
  while (!stage.cell(x, y - room).has(Cell::rock)) {
    ++room;
  }
  return room;
}

void raise_column(Stage& stage, const Thing& thing, Tile base) {
  const int room = headroom(stage, base.x, base.y);
  const int height = thing.height == 0 ? room : std::min(room, thing.height);
  stage.columns.push_back({thing.kind, base, height});
  const Cell::Flag flag = thing.kind == Kind::wind ? Cell::wind : Cell::fire;
  for (int up = 0; up < height; ++up) {
    Cell& cell = cell_of(stage, tile_at(base.x, base.y - up));
    std::uint8_t& base_row = thing.kind == Kind::wind ? cell.wind_base_row : cell.fire_base_row;
    base_row = cell.has(flag) ? Cell::two_bases : static_cast<std::uint8_t>(base.y);
    cell.flags |= flag;
  }
}

Beat beat_from(const Stage& stage, const Thing& thing, Tile start) {
  int span = 0;
  int room = headroom(stage, start.x, start.y);
  while (span < thing.span && !stage.cell(start.x + span + 1, start.y).has(Cell::rock)) {
    ++span;
    room = std::min(room, headroom(stage, start.x + span, start.y));
  }
  if (thing.kind == Kind::wisp) {
    return {thing.kind, start, span, wisp_size, wisp_size};
  }
  return {thing.kind, start, span, shade_width, std::min<double>(shade_height, room)};
}

void place_thing(Stage& stage, std::size_t index, Tile tile) {
  const Thing& thing = stage.things[index];
  switch (thing.kind) {
    case Kind::wind:
    case Kind::fire:
      raise_column(stage, thing, tile);
      break;
    case Kind::bell:
    case Kind::brazier:
    case Kind::lock:
      mark(stage, tile, Cell::latch, index);
      break;
    case Kind::plate:
    case Kind::scale:
      mark(stage, tile, Cell::weighs, index);
      break;
    case Kind::gate:
      mark(stage, tile, Cell::gate, index);
      break;
    case Kind::wisp:
    case Kind::shade:
      stage.beats.push_back(beat_from(stage, thing, tile));
      break;
  }
}

ThingSet set_of(const Stage& stage, const std::vector<Need>& needs) {
  ThingSet set = 0;
  for (const Need& need : needs) {
    if (const Thing* thing = thing_lettered(stage, need.letter)) {
      set |= thing_bit(thing - stage.things.data());
    }
  }
  return set;
}

void mark_restful_floor(Stage& stage) {
  constexpr unsigned lively =
      Cell::wind | Cell::fire | Cell::latch | Cell::bead | Cell::exit | Cell::pit;
  for (int y = 0; y < stage.height; ++y) {
    for (int x = 0; x < stage.width; ++x) {
      const bool quiet = !stage.cell(x - 1, y).has(lively) && !stage.cell(x, y).has(lively) &&
                         !stage.cell(x + 1, y).has(lively);
      if (quiet && stage.cell(x, y + 1).has(Cell::rock | Cell::ledge)) {
        cell_of(stage, tile_at(x, y)).flags |= Cell::restful;
      }
    }
  }
}

}  // namespace

void prepare(Stage& stage) {
  stage.height = static_cast<int>(stage.rows.size());
  stage.width = stage.rows.empty() ? 0 : static_cast<int>(stage.rows.front().size());
  stage.cells.assign(stage.rows.size() * stage.width, {});
  mark_all(stage, '#', Cell::rock);
  mark_all(stage, '=', Cell::ledge);
  mark_all(stage, '_', Cell::pit);
  mark_all(stage, 'E', Cell::exit);
  for (std::size_t i = 0; i < start_glyphs.size(); ++i) {
    stage.starts[i] = first_marked(stage, start_glyphs[i]);
  }
  stage.exit = first_marked(stage, 'E');
  stage.has_orb = !tiles_marked(stage, '@').empty();
  stage.orb = first_marked(stage, '@');
  stage.stones = tiles_marked(stage, 'O');
  stage.beads = tiles_marked(stage, '*');
  for (std::size_t i = 0; i < stage.beads.size(); ++i) {
    mark(stage, stage.beads[i], Cell::bead, i);
  }
  for (std::size_t i = 0; i < stage.things.size(); ++i) {
    Thing& thing = stage.things[i];
    thing.tiles = tiles_marked(stage, thing.letter);
    thing.needed = set_of(stage, thing.needs);
    stage.things_by_kind[static_cast<std::size_t>(thing.kind)] |= thing_bit(i);
    for (const Tile tile : thing.tiles) {
      place_thing(stage, i, tile);
    }
  }
  stage.exit_needed = set_of(stage, stage.exit_needs);
  mark_restful_floor(stage);
}

const Thing* thing_lettered(const Stage& stage, char letter) {
  const auto found = std::ranges::find(stage.things, letter, &Thing::letter);
  return found == stage.things.end() ? nullptr : &*found;
}

std::vector<Tile> tiles_marked(const Stage& stage, char glyph) {
  std::vector<Tile> tiles;
  for (std::size_t y = 0; y < stage.rows.size(); ++y) {
    const std::string& row = stage.rows[y];
    for (std::size_t x = row.find(glyph); x != std::string::npos; x = row.find(glyph, x + 1)) {
      tiles.push_back(tile_at(static_cast<int>(x), static_cast<int>(y)));
    }
  }
  return tiles;
}

pp::Place place_of(const Stage& stage, Tile tile) {
  pp::Place place = stage.row_places[tile.y];
  place.column += tile.x;
  return place;
}

}  // namespace guardians
