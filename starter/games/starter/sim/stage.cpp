#include "sim/stage.hpp"

#include <cmath>

#include "playproof/words.hpp"

namespace starter {
namespace {

std::vector<pp::Vec2> places_of(const World& world, char glyph) {
  std::vector<pp::Vec2> places;
  for (int row = 0; row < std::ssize(world.rows); ++row) {
    for (int column = 0; column < std::ssize(world.rows[row]); ++column) {
      if (world.rows[row][column] == glyph) {
        places.push_back({column + 0.5, row + 0.5});
      }
    }
  }
  return places;
}

pp::Vec2 only_place_of(const World& world, char glyph) {
  const std::vector<pp::Vec2> places = places_of(world, glyph);
  if (places.size() != 1) {
    throw pp::BadInput({world.file}, std::string("a stage needs exactly one ") + glyph);
  }
  return places.front();
}

void add_row(World& world, std::string_view row) {
  const int line = static_cast<int>(world.rows.size()) + 1;
  if (const std::size_t bad = row.find_first_not_of(".#PoF"); bad != std::string_view::npos) {
    throw pp::BadInput({world.file, line, static_cast<int>(bad) + 1}, "a tile is one of . # P o F");
  }
  if (line > 1 && row.size() != world.rows.front().size()) {
    throw pp::BadInput({world.file, line}, "this row is not as long as the first");
  }
  world.rows.emplace_back(row);
}

}  // namespace

World make_world(const Tuning& tuning, const pp::StageChoice& stage) {
  World world{.tuning = tuning, .file = stage.chosen.file};
  std::string_view text = stage.chosen.text;
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  for (const std::string_view line : pp::split(pp::trimmed(text), '\n')) {
    add_row(world, pp::trimmed(line));
  }
  world.start = only_place_of(world, 'P');
  world.flag = only_place_of(world, 'F');
  world.coins = places_of(world, 'o');
  if (world.coins.size() > most_coins) {
    throw pp::BadInput({world.file},
                       "a stage holds at most " + std::to_string(most_coins) + " coins");
  }
  return world;
}

bool is_ground(const World& world, pp::Vec2 point) {
  const auto column = static_cast<int>(std::floor(point.x));
  const auto row = static_cast<int>(std::floor(point.y));
  if (column < 0 || column >= std::ssize(world.rows.front())) {
    return true;
  }
  return row >= 0 && row < std::ssize(world.rows) && world.rows[row][column] == '#';
}

bool overlaps_ground(const World& world, pp::Vec2 player) {
  const auto at = [&](double x, double y) {
    return is_ground(world, player + pp::Vec2{x, y} * half_size);
  };
  return at(-1, -1) || at(1, -1) || at(-1, 1) || at(1, 1);
}

}  // namespace starter
