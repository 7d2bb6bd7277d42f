#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include <boost/describe/enum_to_string.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/mp11/algorithm.hpp>

#include "playproof/describe.hpp"

namespace playproof {}

namespace bonemaze {

namespace pp = playproof;

PLAYPROOF_ENUM(HeroKind, knight, barbarian, rogue, mage)

// Eight common kinds, two elites, then a boss for each floor.
PLAYPROOF_ENUM(EnemyKind, swordsman, archer, caster, charger, bomber, shield_bearer, summoner,
               swarm, champion, warlock, gravedigger, witch, king)
inline constexpr int common_enemy_kinds = 8;

// What enemies can do.
PLAYPROOF_ENUM(Move, slash, arrow, hex, rush, blast, bash, summon, bite, cleave, whirl, volley,
               hexes, shovel, pound, stampede, rockfall, spit, mire, brood, deluge, sentence, star,
               muster, doom)
PLAYPROOF_ENUM(Shape, fan, lane, circle)
// A swing, a blast and a spell strike their whole shape at once; a shot and a rush travel along it.
PLAYPROOF_ENUM(Delivery, swing, shot, rush, spell, blast, summons)

// The first eight change a figure; the rest change what happens.
PLAYPROOF_ENUM(Relic, whetstone, quicksilver, boots, heart, plate, long_haft, hourglass, lucky_coin,
               ember, icicle, storm, fang, thorns, powder_keg, phoenix, ward, spiked_cloak,
               guardian_skull, scythe, ribbon)

// What lies behind a door: the six rewards, and the two doors that are never a choice.
PLAYPROOF_ENUM(Reward, relic, shop, healing, gold, chest, elite, boss, entrance)
PLAYPROOF_ENUM(Layout, hall, corners, pair, diamond, aisle, scatter, market, arena)
inline constexpr int fighting_layouts = 6;

template <class Enum>
inline constexpr std::size_t count_of =
    boost::mp11::mp_size<boost::describe::describe_enumerators<Enum>>::value;

template <class Enum>
constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

template <class Enum>
constexpr std::array<Enum, count_of<Enum>> every() {
  std::array<Enum, count_of<Enum>> values{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = static_cast<Enum>(i);
  }
  return values;
}

/// The enumerator with this index, or the nearest there is.
template <class Enum>
constexpr Enum numbered(int index) {
  return static_cast<Enum>(std::clamp(index, 0, static_cast<int>(count_of<Enum>) - 1));
}

/// As snapshots and cheats spell them.
template <class Enum>
std::vector<std::string> spellings() {
  std::vector<std::string> names;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto enumerator) { names.emplace_back(enumerator.name); });
  return names;
}

template <class Enum>
std::string spelling(Enum value) {
  return boost::describe::enum_to_string(value, "?");
}

constexpr bool is_boss(EnemyKind kind) {
  return kind >= EnemyKind::gravedigger;
}

constexpr bool is_common(EnemyKind kind) {
  return kind < EnemyKind::champion;
}

}  // namespace bonemaze
