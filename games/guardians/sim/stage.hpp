#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "playproof/error.hpp"

#include "sim/tuning.hpp"

namespace guardians {

namespace pp = playproof;

inline constexpr int max_columns = 256;
inline constexpr int max_rows = 128;
inline constexpr int max_stones = 4;
inline constexpr int max_things = 32;
inline constexpr int max_prowlers = 32;
inline constexpr int max_beads = 64;

PLAYPROOF_ENUM(Who, haetae, fox, magpie)
PLAYPROOF_ENUM(Kind, wind, fire, bell, brazier, lock, plate, scale, gate, wisp, shade)

inline constexpr std::array everyone{Who::haetae, Who::fox, Who::magpie};
inline constexpr std::array beast_names{"haetae", "fox", "magpie"};
inline constexpr std::array start_glyphs{'H', 'F', 'M'};
inline constexpr std::array kind_names{"wind",  "fire",  "bell", "brazier", "lock",
                                       "plate", "scale", "gate", "wisp",    "shade"};

constexpr const char* name_of(Who who) {
  return beast_names[static_cast<std::size_t>(who)];
}

constexpr const char* name_of(Kind kind) {
  return kind_names[static_cast<std::size_t>(kind)];
}

/// A column and a row of the map, from its top left corner. Tile (x, y) covers x to x + 1.
struct Tile {
  std::int16_t x = 0;
  std::int16_t y = 0;

  friend constexpr bool operator==(Tile, Tile) = default;
};
PLAYPROOF_FIELDS(Tile, x, y)

constexpr Tile tile_at(int x, int y) {
  return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}

/// A set of things: bit i stands for `Stage::things[i]`.
using ThingSet = std::uint32_t;

constexpr ThingSet thing_bit(std::size_t index) {
  return ThingSet{1} << index;
}

/// A letter in `needs`, `exit_needs`, `order` or `no_way_round`.
struct Need {
  char letter = 0;
  pp::Place place;
};

/// An entry of [things].
struct Thing {
  char letter = 0;
  Kind kind = Kind::bell;
  /// Of a wind or a fire; 0 reaches the rock above.
  int height = 0;
  int weight = 0;
  int span = default_span;
  std::vector<Need> needs;
  pp::Place place;

  // The rest is filled in by `prepare`.
  std::vector<Tile> tiles;
  ThingSet needed = 0;
};

/// The wind or fire above one vent or base tile.
struct Column {
  Kind kind = Kind::wind;
  Tile base;
  /// In tiles, with the base, and cut short by rock.
  int height = 0;
};

/// Where one wisp or shade walks.
struct Beat {
  Kind kind = Kind::wisp;
  Tile start;
  /// In tiles to the right, cut short by rock.
  int span = 0;
  double width = 0;
  /// A shade stoops under a low roof.
  double height = 0;
};

/// All that the step needs to know about one tile.
struct Cell {
  enum Flag : std::uint16_t {
    rock = 1 << 0,
    ledge = 1 << 1,
    pit = 1 << 2,
    gate = 1 << 3,
    wind = 1 << 4,
    fire = 1 << 5,
    /// A bell, a brazier or a lock.
    latch = 1 << 6,
    /// A plate or a scale.
    weighs = 1 << 7,
    bead = 1 << 8,
    exit = 1 << 9,
    /// Fixed floor with nothing near that acts on a body: one that stands still here stays so.
    restful = 1 << 10,
  };
  /// As a base row: two columns cover the tile, and Haetae cannot stand on both.
  static constexpr std::uint8_t two_bases = 255;

  std::uint16_t flags = 0;
  /// Into `Stage::things`, or into `Stage::beads` for a bead.
  std::uint8_t index = 0;
  std::uint8_t wind_base_row = 0;
  std::uint8_t fire_base_row = 0;

  constexpr bool has(unsigned any) const { return (flags & any) != 0; }
};

inline constexpr Cell outside_the_map{.flags = Cell::rock};

/// One night. It may break the structure rules: those read it too.
struct Stage {
  /// Such as "night-01".
  std::string id;
  std::string name;
  std::string name_ko;
  /// The designer's reason; empty if dead ends are not accepted.
  std::string accepts_dead_ends;
  /// Equally long, with '.' for all air.
  std::vector<std::string> rows;
  /// Where each row begins in the file.
  std::vector<pp::Place> row_places;
  /// In the order of their letters.
  std::vector<Thing> things;
  std::vector<Need> exit_needs;
  /// The designer's claims, for the reach layer to test. No two beasts can clear the night alone.
  bool needs_all_three = false;
  /// Beats that can only first happen in this order: a thing's letter, or '@' for taking the orb.
  std::vector<Need> order;
  /// What must be active at some time before the night is cleared.
  std::vector<Need> no_way_round;
  /// Why the night cannot be played, with file and line; empty if it can.
  std::string flaw;

  // The rest is filled in by `prepare`. Tiles are in reading order.
  int width = 0;
  int height = 0;
  std::vector<Cell> cells;
  std::array<Tile, 3> starts{};
  Tile exit;
  bool has_orb = false;
  Tile orb;
  std::vector<Tile> stones;
  std::vector<Tile> beads;
  std::vector<Column> columns;
  std::vector<Beat> beats;
  ThingSet exit_needed = 0;
  std::array<ThingSet, kind_names.size()> things_by_kind{};

  const Cell& cell(int x, int y) const {
    const bool inside = static_cast<unsigned>(x) < static_cast<unsigned>(width) &&
                        static_cast<unsigned>(y) < static_cast<unsigned>(height);
    return inside ? cells[y * width + x] : outside_the_map;
  }

  ThingSet all(Kind kind) const { return things_by_kind[static_cast<std::size_t>(kind)]; }
  /// The things that stay active for good.
  ThingSet latches() const { return all(Kind::bell) | all(Kind::brazier) | all(Kind::lock); }
};

/// Works out everything that follows from a stage's rows and things.
void prepare(Stage& stage);

/// Null if no thing has that letter.
const Thing* thing_lettered(const Stage& stage, char letter);
std::vector<Tile> tiles_marked(const Stage& stage, char glyph);
/// Where a tile's glyph stands in the file.
pp::Place place_of(const Stage& stage, Tile tile);

}  // namespace guardians
