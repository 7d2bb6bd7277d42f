#include <fmt/core.h>

#include "checks/checks.hpp"

namespace aquaris {
namespace {

using pp::Problem;

constexpr double rounding = 1e-9;

bool used_relic(const State& before, const State& after) {
  return after.relic_cooldown_ticks > std::max(0, before.relic_cooldown_ticks - 1);
}

Problem player_stays_inside(const World& world, const State& /*before*/, const State& after) {
  if (std::fabs(after.player.x) > world.tuning.player_limit_x ||
      std::fabs(after.player.y) > world.tuning.player_limit_y) {
    return fmt::format("the player is at ({}, {})", after.player.x, after.player.y);
  }
  return {};
}

Problem health_in_range(const World& world, const State& /*before*/, const State& after) {
  if (after.hp <= 0 || after.hp > world.tuning.player_hp) {
    return fmt::format("hp is {} after a step; it must be above 0 and at most {}", after.hp,
                       world.tuning.player_hp);
  }
  return {};
}

Problem nobody_outruns_their_speed(const World& world, const State& before, const State& after) {
  const Tuning& tuning = world.tuning;
  const bool was_inside = std::fabs(before.player.x) <= tuning.player_limit_x &&
                          std::fabs(before.player.y) <= tuning.player_limit_y;
  const double walked = distance(before.player, after.player);
  const double chased = distance(before.enemy.position(), after.enemy.position());
  if (!died(before, after) && was_inside &&
      (walked > tiles_per_tick(tuning.player_speed) + rounding ||
       chased > tiles_per_tick(tuning.enemy_speed) + rounding)) {
    return fmt::format("in one tick the player moved {} tiles and the enemy {}", walked, chased);
  }
  return {};
}

Problem harm_has_a_cause(const World& world, const State& before, const State& after) {
  const bool touched = before.enemy.alive() && enemy_distance(after) < world.tuning.contact_range;
  if (after.hp < before.hp && !died(before, after) && !touched && !used_relic(before, after) &&
      world.tuning.relic_cooldown_ticks > 0) {
    return fmt::format("hp fell from {} to {} with the enemy {} tiles away and no relic used",
                       before.hp, after.hp, enemy_distance(after));
  }
  return {};
}

Problem only_death_revives_the_enemy(const World& /*world*/, const State& before,
                                     const State& after) {
  if (after.enemy.hp > before.enemy.hp && !died(before, after)) {
    return fmt::format("the enemy's hp rose from {} to {}", before.enemy.hp, after.enemy.hp);
  }
  return {};
}

Problem gem_and_win_are_kept(const World& /*world*/, const State& before, const State& after) {
  if (after.gems < before.gems || (before.won && !after.won)) {
    return fmt::format("gems went from {} to {}, and won from {} to {}", before.gems, after.gems,
                       before.won, after.won);
  }
  return {};
}

Problem banner_marks_the_win(const World& /*world*/, const State& before, const State& after) {
  const bool wins = after.won && !before.won;
  if (after.banner_ticks > before.banner_ticks && !wins) {
    return "the banner came up without a first win";
  }
  if (wins && (after.gems == 0 || (after.enemy.alive() && !died(before, after)))) {
    return fmt::format("a win with {} gems and an enemy of {} hp", after.gems, after.enemy.hp);
  }
  return {};
}

}  // namespace

void declare_invariants(Checks& checks) {
  checks.invariant("player-stays-inside", player_stays_inside);
  checks.invariant("health-in-range", health_in_range);
  checks.invariant("nobody-outruns-their-speed", nobody_outruns_their_speed);
  checks.invariant("harm-has-a-cause", harm_has_a_cause);
  checks.invariant("only-death-revives-the-enemy", only_death_revives_the_enemy);
  checks.invariant("gem-and-win-are-kept", gem_and_win_are_kept);
  checks.invariant("banner-marks-the-win", banner_marks_the_win);

  checks.sometimes("player-wins", [](const World&, const State& state) { return state.won; });
  checks.sometimes("player-dies", [](const World&, const State& before, const State& after) {
    return died(before, after);
  });
  checks.sometimes("relic-is-used", [](const World&, const State& before, const State& after) {
    return used_relic(before, after);
  });
}

}  // namespace aquaris
