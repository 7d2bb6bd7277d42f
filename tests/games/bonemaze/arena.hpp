#pragma once

#include <iterator>
#include <sstream>

#include "game.hpp"
#include "sim/damage.hpp"
#include "sim/drills.hpp"
#include "sim/floors.hpp"
#include "sim/loot.hpp"
#include "sim/reflex.hpp"
#include "sim/room.hpp"
#include "sim/threats.hpp"
#include "testing/catch.hpp"
#include "testing/play.hpp"

namespace bonemaze {

using pp::about;
using pp::contains;
using pp::Key;
using Play = pp::Play<Bonemaze>;

inline pp::StageChoice stage_of(HeroKind hero) {
  return {.chosen = {.name = spelling(hero)}, .asked_for = true};
}

/// Runs a cheat as a tape spells it: `cheat(play, "goto 2 7")`.
inline void cheat(Play& play, const std::string& line) {
  std::istringstream stream(line);
  std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
  const auto& cheats = play.instance().checks().cheats;
  const auto found = std::ranges::find(cheats, words[0], &pp::BoundChecks::Cheat::name);
  REQUIRE(found != cheats.end());
  found->run(pp::CheatArguments(std::span(words).subspan(1)));
}

/// A bare room with the hero in the middle, in which a test places what it needs.
struct Arena {
  static constexpr int dummy_hp = 1000;

  World world;
  State state;
  const Tuning& tuning = world.tuning;

  explicit Arena(HeroKind hero = HeroKind::knight) : world{.hero = hero}, state(start(world, 1)) {
    state.layout = Layout::arena;
    state.hero.at = {};
    state.wave_wait = ticks(1000);
  }

  Arena& give(Relic relic, int count = 1) {
    for (int i = 0; i < count; ++i) {
      give_relic(tuning, state, relic);
    }
    return *this;
  }

  /// An enemy that faces the hero and does nothing.
  Enemy& dummy(Vec2 at, EnemyKind kind = EnemyKind::swordsman, int hp = dummy_hp) {
    return state.enemies.push_back({.kind = kind,
                                    .activity = Activity::stunned,
                                    .move = figures(tuning, kind).moves[0],
                                    .id = ++state.last_id,
                                    .hp = hp,
                                    .max_hp = hp,
                                    .length = ticks(1000),
                                    .at = at,
                                    .facing = normalized(state.hero.at - at)});
  }

  /// An enemy that has just announced its first move.
  Enemy& attacker(Vec2 at, EnemyKind kind) {
    Enemy& enemy = dummy(at, kind);
    announce(tuning, state, enemy);
    return enemy;
  }

  Arena& run(int count, const Intent& intent = {}) {
    for (int i = 0; i < count; ++i) {
      advance(world, state, intent);
    }
    return *this;
  }

  Arena& run_seconds(double seconds, const Intent& intent = {}) {
    return run(ticks(seconds), intent);
  }

  template <class Test>
  Arena& until(Test holds, const Intent& intent = {}) {
    for (int waited = 0; !holds() && waited < ticks(30); ++waited) {
      run(1, intent);
    }
    REQUIRE(holds());
    return *this;
  }

  /// Waits for the enemy's health to fall, and gives by how much.
  int next_damage(const Enemy& enemy) {
    const int hp = enemy.hp;
    until([&] { return enemy.hp < hp; });
    return hp - enemy.hp;
  }

  int harm() const { return state.max_hp - state.hp; }
};

}  // namespace bonemaze
