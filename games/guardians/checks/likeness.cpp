#include "checks/likeness.hpp"

#include <bit>

#include "sim/columns.hpp"

namespace guardians {
namespace {

/// Sizes at the first resolution, in tiles, tiles a second and ticks.
constexpr double beast_cell = 1;
constexpr double speed_cell = 16;
constexpr double prowler_cell = 4;
constexpr double flee_cell = 360;
/// Within this many tiles of Haetae, a stone's very tile matters.
constexpr double stone_at_hand = 2.5;
/// A beast is thrown this many tiles above the top of a column at most.
constexpr int highest_toss = 2;

/// Several small values as one, since each value that a Likeness is given costs a multiplication.
template <class... Values>
constexpr std::uint64_t packed(Values... values) {
  std::uint64_t bits = 0;
  ((bits = bits << 8U | static_cast<std::uint8_t>(values)), ...);
  return bits;
}

constexpr int sign_of(double value) {
  return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

Tile centre_of(const State& state, Who who) {
  return centre_tile(state.beast(who).x, state.beast(who).y, size_of(who));
}

/// The tile whose floor bears a grounded beast, which may be hanging over its edge.
Tile footing_of(const Stage& stage, const Terrain& terrain, const State& state, Who who) {
  const Tile centre = centre_of(state, who);
  const Box box = box_of(state, who);
  const int other = box.first_column() == centre.x ? box.last_column() : box.first_column();
  const auto bears = [&](int x) {
    return stage.cell(x, centre.y + 1).has(Cell::rock | Cell::ledge);
  };
  if (bears(centre.x) || bears(other)) {
    return bears(centre.x) ? centre : tile_at(other, centre.y);
  }
  // On top of a stone that it could hop down from, a beast is as good as on the floor.
  for (const Stone& stone : state.stones) {
    const Tile under = centre_tile(stone.x, stone.y, stone_size);
    if (under.y == centre.y + 1 && std::abs(under.x - centre.x) <= 1 &&
        terrain.at(under).in_the_open) {
      return under;
    }
  }
  return centre;
}

/// The device that a resting body weighs on, and the gates, columns and exit that it is in.
void describe_contact(const Stage& stage, const Terrain& terrain, const Box& box,
                      pp::Likeness& like) {
  const int y = box.last_row();
  const Cell& under = stage.cell(tile_of((box.left + box.right) / 2), y);
  const auto mark = [&](int x) { return terrain.at(x, y).touchy ? x + 1 : 0; };
  const int left = mark(box.first_column());
  const int right = mark(box.last_column());
  like.exact(packed(under.has(Cell::weighs) ? under.index + 1 : 0, left != 0 ? left : right,
                    right != 0 ? right : left));
}

void describe_waiting(const Stage& stage, const Terrain& terrain, const State& state, Who who,
                      pp::Likeness& like) {
  if (!state.beast(who).grounded) {
    const std::optional<Tile> draught = draught_under(stage, state, who);
    const Tile tile = draught.value_or(centre_of(state, who));
    like.exact(packed(draught ? 1 : 2, tile.x, tile.y, !draught && state.beast(who).vy < 0));
    if (!draught) {
      like.fleeting();
    }
    return;
  }
  const Tile footing = footing_of(stage, terrain, state, who);
  const Terrain::Spot& spot = terrain.at(footing);
  like.exact(spot.region[static_cast<std::size_t>(who)]);
  describe_contact(stage, terrain, box_of(state, who), like);
  for (std::uint32_t rest = spot.beats; rest != 0; rest &= rest - 1) {
    const int beat = std::countr_zero(rest);
    const bool before = box_of(stage.beats[beat], state.prowlers[beat]).left < state.haetae.x;
    const bool shields = who == Who::haetae && (terrain.weighing_beats() >> beat & 1U) != 0;
    like.exact(shields ? packed(beat, footing.x, before) : packed(beat));
  }
}

void describe_mover(const Stage& stage, const Terrain& terrain, const State& state,
                    pp::Likeness& like) {
  const Who who = state.controlled;
  const Beast& beast = state.beast(who);
  const Box box = box_of(state, who);
  // Crossing a wind and taking the orb both turn on less than a tile.
  const bool by_orb = who == Who::magpie && state.orb.state == OrbState::loose &&
                      std::fabs(beast.x - state.orb.x) < 1 && std::fabs(beast.y - state.orb.y) < 1;
  const double cell = beast.in_wind || by_orb ? beast_cell / 2 : beast_cell;
  like.near({beast.x, (box.top + box.bottom) / 2}, cell);
  const bool dashing = who == Who::fox && state.dash_ticks > 0;
  const bool leaping = who != Who::magpie && !beast.grounded;
  like.exact(packed(who, beast.grounded, beast.in_wind, by_orb && box.overlaps(box_of(state.orb)),
                    dashing ? beast.facing : 0, beast.pushed_by,
                    leaping && beast.coyote_ticks > 0 ? sign_of(beast.vx) + 2 : 0));
  like.detail();
  if (leaping) {
    like.near(beast.vy, speed_cell);
  } else if (beast.grounded) {
    describe_contact(stage, terrain, box, like);
  }
  if (leaping || beast.in_wind || beast.pushed_ticks > 0) {
    like.fleeting();
  }
}

void describe_stones(const Terrain& terrain, const State& state, pp::Likeness& like) {
  // A sum, as one stone is as good as another.
  std::uint64_t sum = 0;
  bool stacked = false;
  for (const Stone& stone : state.stones) {
    const Tile tile = centre_tile(stone.x, stone.y, stone_size);
    const bool at_hand = state.controlled == Who::haetae &&
                         std::fabs(stone.x - state.haetae.x) < stone_at_hand &&
                         std::fabs(stone.y - state.haetae.y) < stone_at_hand + 1;
    const bool exactly = at_hand || stone.slide != 0;
    const std::uint64_t place =
        exactly ? packed(1, tile.x, tile.y, stone.slide) : terrain.at(tile).stone_run;
    sum += pp::Likeness::mixed(0, pp::Likeness::mixed(place, stone.vy != 0 ? 1 : 0));
    stacked |= !stone.sunk && std::ranges::any_of(state.stones, [&](const Stone& other) {
      return other.x == stone.x && other.y == stone.y - stone_size;
    });
  }
  like.exact(sum);
  // A stack may be too high to hop, and then divides a region.
  for (int i = 0; stacked && i < state.stones.size(); ++i) {
    const double x = state.stones[i].x;
    like.exact(packed(tile_of(x), state.haetae.x < x, state.fox.x < x, state.magpie.x < x));
  }
}

void describe_loose_orb(const Stage& stage, const Terrain& terrain, const Orb& orb,
                        pp::Likeness& like) {
  const Tile tile = centre_tile(orb.x, orb.y, orb_size);
  if (orb.grounded) {
    like.exact(terrain.at(tile).region[static_cast<std::size_t>(Who::magpie)]);
    describe_contact(stage, terrain, box_of(orb), like);
  } else {
    like.exact(packed(1, tile.x, tile.y / 2, 0));
  }
}

/// Where a night thing is matters only near the fox, or where it can push a beast off a plate.
void describe_prowlers(const Terrain& terrain, const State& state, pp::Likeness& like) {
  std::uint32_t minded = 0;
  for (const Who who : everyone) {
    const Terrain::Spot& spot = terrain.at(centre_of(state, who));
    if (who == state.controlled) {
      minded |= spot.near_beats & (who == Who::fox ? ~0U : terrain.weighing_beats());
    } else if (who != Who::haetae) {
      minded |= spot.beats & terrain.weighing_beats();
    }
  }
  for (; minded != 0; minded &= minded - 1) {
    const Prowler& prowler = state.prowlers[std::countr_zero(minded)];
    like.near(prowler.paces, prowler_cell * paces_per_tile);
    like.exact(prowler.facing);
    like.near(-prowler.flee_ticks, flee_cell);
  }
}

}  // namespace

std::optional<Tile> draught_under(const Stage& stage, const State& state, Who who) {
  if (who == Who::haetae || stage.columns.empty()) {
    return std::nullopt;
  }
  const Box box = box_of(state, who);
  for (const int x : {box.first_column(), box.last_column()}) {
    for (int y = box.last_row(); y <= box.last_row() + highest_toss; ++y) {
      const Cell& cell = stage.cell(x, y);
      const int base = cell.has(Cell::wind) ? cell.wind_base_row : cell.fire_base_row;
      if (cell.has(Cell::wind | Cell::fire) && !haetae_stands_on(state, x, base)) {
        return tile_at(x, base);
      }
      if (is_wall(cell, state)) {
        break;
      }
    }
  }
  return std::nullopt;
}

bool is_falling(const Stage& stage, const State& state, Who who) {
  return !state.beast(who).grounded && !draught_under(stage, state, who);
}

bool any_load_is_falling(const State& state) {
  return (state.orb.state == OrbState::loose && !state.orb.grounded) ||
         std::ranges::any_of(state.stones, [](const Stone& stone) { return stone.vy != 0; });
}

[[gnu::flatten]] void describe_likeness(Atlas& atlas, const State& state, pp::Likeness& like) {
  const Stage& stage = atlas.stage();
  const Terrain& terrain = atlas.terrain_of(state);
  // Gates follow from the rest, and would keep a state with more bells from outdoing one with
  // fewer.
  const ThingSet devices = state.active & ~stage.all(Kind::gate);
  const bool can_dash = state.controlled != Who::fox || state.fox.grounded || state.dash_ready;
  like.gains(std::uint64_t{devices & atlas.harmless_latches()} << 1U | (can_dash ? 1U : 0U));
  like.exact(std::uint64_t{devices & ~atlas.harmless_latches()} << 32U |
             (state.open & ~state.active));
  const Box haetae = box_of(state, Who::haetae);
  const bool stills = state.haetae.grounded && !stage.columns.empty() &&
                      (flags_under(stage, haetae) & (Cell::wind | Cell::fire)) != 0;
  like.exact(packed(state.orb.state, stills));
  for (const Who who : everyone) {
    like.part();
    if (who == state.controlled) {
      describe_mover(stage, terrain, state, like);
    } else {
      describe_waiting(stage, terrain, state, who, like);
    }
  }
  if (!state.stones.empty()) {
    like.part();
    describe_stones(terrain, state, like);
  }
  if (state.orb.state == OrbState::loose) {
    like.part();
    describe_loose_orb(stage, terrain, state.orb, like);
  }
  if (any_load_is_falling(state)) {
    like.fleeting();
  }
  if (!stage.beats.empty()) {
    like.detail();
    describe_prowlers(terrain, state, like);
  }
}

}  // namespace guardians
