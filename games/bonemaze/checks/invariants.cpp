#include <fmt/core.h>

#include "checks/checks.hpp"
#include "sim/controls.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

using pp::Problem;

constexpr double rounding = 1e-6;

bool is_inside(Vec2 at, double radius) {
  return std::fabs(at.x) + radius <= room_half.x + rounding &&
         std::fabs(at.y) + radius <= room_half.y + rounding;
}

Problem nobody_leaves_the_room(const World& world, const State& state) {
  if (!is_inside(state.hero.at, hero_radius)) {
    return fmt::format("the hero is in or beyond a wall, at ({:.2f}, {:.2f})", state.hero.at.x,
                       state.hero.at.y);
  }
  for (const Enemy& enemy : state.enemies) {
    if (!is_inside(enemy.at, radius_of(world.tuning, enemy))) {
      return fmt::format("a {} is in or beyond a wall, at ({:.2f}, {:.2f})", spelling(enemy.kind),
                         enemy.at.x, enemy.at.y);
    }
  }
  return {};
}

Problem doors_open_only_when_empty(const World& /*world*/, const State& state) {
  if (state.doors_open && (!state.enemies.empty() || state.waves_left > 0)) {
    return fmt::format("the doors are open with {} enemies in the room and {} waves to come",
                       state.enemies.size(), state.waves_left);
  }
  return {};
}

bool went_on(const State& before, const State& after) {
  return after.seed == before.seed && depth(after) > depth(before);
}

Problem rooms_are_left_by_doors(const World& /*world*/, const State& before, const State& after) {
  if (!went_on(before, after)) {
    return {};
  }
  const bool offered = std::ranges::count(before.doors, after.reward) > 0;
  if (!before.doors_open || !offered || depth(after) != depth(before) + 1) {
    return fmt::format("the hero got to room {} of floor {} ({}) by no open door", after.room,
                       after.floor, spelling(after.reward));
  }
  return {};
}

Problem gold_never_negative(const World& /*world*/, const State& state) {
  if (state.gold < 0) {
    return fmt::format("gold is {}", state.gold);
  }
  return {};
}

Problem health_in_range(const World& /*world*/, const State& state) {
  if (state.hp < 0 || state.hp > state.max_hp) {
    return fmt::format("health is {}, outside 0 to {}", state.hp, state.max_hp);
  }
  return {};
}

Problem relics_within_cap(const World& /*world*/, const State& state) {
  const auto* most = std::ranges::max_element(state.relics);
  if (*most > most_stacks) {
    return fmt::format("the hero has {} stacks of {}; the cap is {}", *most,
                       spelling(static_cast<Relic>(most - state.relics.begin())), most_stacks);
  }
  return {};
}

Problem spawns_are_clear(const World& world, const State& before, const State& after) {
  for (const Enemy& enemy : after.enemies) {
    if (enemy.id > before.last_id && same_room(before, after)) {
      if (Problem problem = bad_spawn(world.tuning, after, enemy)) {
        return problem;
      }
    }
  }
  return {};
}

/// It comes from a file, and is used as it is.
pp::Problem saved_run_is_sound(const World& /*world*/, const State& state) {
  const SavedRun& run = state.progress.run;
  const bool is_sound = run.floor >= 1 && run.floor <= floors_in_run && run.room >= 1 &&
                        run.room <= rooms_on_floor && run.hp >= 1 && run.hp <= run.max_hp &&
                        run.gold >= 0 && run.clock >= 0 && run.prize_count >= 0 &&
                        run.prize_count <= std::ssize(run.prizes);
  return !run.exists || (is_sound && std::ranges::max(run.relics) <= most_stacks)
             ? pp::Problem()
             : "the saved run could not have been played";
}

std::vector<Vec2> things_to_press(const World& /*world*/, const State& state, pp::Window window) {
  if (state.screen != Screen::heroes) {
    return {roll_button(window).centre, skill_button(window).centre, pause_button(window).centre()};
  }
  std::vector<Vec2> cards;
  for (const HeroKind hero : every<HeroKind>()) {
    cards.push_back(hero_card(window, hero).centre);
  }
  return cards;
}

void declare_sightings(Checks& checks) {
  checks.sometimes("door-is-taken", [](const World&, const State& before, const State& after) {
    return went_on(before, after);
  });
  checks.sometimes("relic-is-taken", [](const World&, const State& before, const State& after) {
    return same_room(before, after) && after.relics > before.relics;
  });
  checks.sometimes("gold-is-spent", [](const World&, const State& before, const State& after) {
    return same_room(before, after) && after.gold < before.gold;
  });
  checks.sometimes("boss-changes-phase", [](const World&, const State& state) {
    return std::ranges::count(state.enemies, Activity::roaring, &Enemy::activity) > 0;
  });
  checks.sometimes("boss-dies", [](const World&, const State& state) {
    return state.reward == Reward::boss && state.doors_open;
  });
  checks.sometimes("hero-dies",
                   [](const World&, const State& state) { return state.screen == Screen::result; });
  checks.sometimes("new-run-begins", [](const World&, const State& before, const State& after) {
    return before.screen == Screen::heroes && after.screen == Screen::play;
  });
}

}  // namespace

Problem bad_spawn(const Tuning& tuning, const State& state, const Enemy& enemy) {
  if (!fits(state.layout, enemy.at, radius_of(tuning, enemy) - rounding)) {
    return fmt::format("a {} spawns in a wall or obstacle of layout {}, at ({:.2f}, {:.2f})",
                       spelling(enemy.kind), spelling(state.layout), enemy.at.x, enemy.at.y);
  }
  if (within(enemy.at, state.hero.at, promised_spawn_gap)) {
    return fmt::format("a {} spawns on the hero: {:.2f} m away, where {} m is the least",
                       spelling(enemy.kind), distance(enemy.at, state.hero.at), promised_spawn_gap);
  }
  return {};
}

void declare_invariants(Checks& checks) {
  checks.invariant("nobody-leaves-the-room", nobody_leaves_the_room);
  checks.invariant("doors-open-only-when-empty", doors_open_only_when_empty);
  checks.invariant("rooms-are-left-by-doors", rooms_are_left_by_doors);
  checks.invariant("gold-never-negative", gold_never_negative);
  checks.invariant("health-in-range", health_in_range);
  checks.invariant("relics-within-cap", relics_within_cap);
  checks.invariant("spawns-are-clear", spawns_are_clear);
  declare_sightings(checks);
  checks.invariant("saved-run-is-sound", saved_run_is_sound);
  checks.pointer_targets(things_to_press);
}

}  // namespace bonemaze
