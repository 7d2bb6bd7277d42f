#include <fmt/core.h>

#include "checks/checks.hpp"

namespace aquaris {
namespace {

void starts_inside_the_world(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  const auto check = [&](std::string_view thing, double x, double y) {
    if (std::fabs(x) > tuning.player_limit_x || std::fabs(y) > tuning.player_limit_y) {
      findings.add(fmt::format("the {} starts at ({}, {}), outside the world of ±{} by ±{}", thing,
                               x, y, tuning.player_limit_x, tuning.player_limit_y));
    }
  };
  check("player", tuning.player_x, tuning.player_y);
  check("enemy", tuning.enemy_x, tuning.enemy_y);
  check("gem", tuning.gem_x, tuning.gem_y);
  if (tuning.player_limit_x > sea_half_width || tuning.player_limit_y > sea_half_height) {
    findings.add(fmt::format("the player can go to ±{} by ±{}, beyond the sea of ±{} by ±{}",
                             tuning.player_limit_x, tuning.player_limit_y, sea_half_width,
                             sea_half_height));
  }
}

/// A stride of one radius still hits wherever the shot passes within 0.87 of the radius.
void shots_cannot_step_over(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  const double closing = tiles_per_tick(tuning.shot_speed + tuning.enemy_speed);
  if (closing > tuning.shot_range) {
    findings.add(
        fmt::format("a shot and the enemy close by {:.2f} tiles a tick, so the shot can "
                    "step over a target of radius {}",
                    closing, tuning.shot_range));
  }
}

void every_shot_has_room(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  const int in_flight = 1 + (tuning.shot_life_ticks - 1) / std::max(1, tuning.shot_cooldown_ticks);
  if (in_flight > max_shots) {
    findings.add(fmt::format("{} shots can be in flight, but the state has room for {}", in_flight,
                             max_shots));
  }
}

void opens_in_peace(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  const pp::Vec2 start{tuning.player_x, tuning.player_y};
  const double to_enemy = distance(start, {tuning.enemy_x, tuning.enemy_y});
  if (to_enemy < tuning.chase_farthest) {
    findings.add(fmt::format("the enemy starts {:.2f} tiles away, and chases at once from {}",
                             to_enemy, tuning.chase_farthest));
  }
  if (distance(start, gem_position(tuning)) <= tuning.gem_range) {
    findings.add("the player starts on the gem");
  }
}

void enemy_is_a_fair_threat(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  if (tuning.chase_nearest >= tuning.contact_range) {
    findings.add(fmt::format("the enemy stops {} tiles away, but hurts only within {}",
                             tuning.chase_nearest, tuning.contact_range));
  }
  if (tuning.enemy_speed >= tuning.player_speed) {
    findings.add(fmt::format("at {} px/s, the enemy cannot be outrun at {}", tuning.enemy_speed,
                             tuning.player_speed));
  }
}

}  // namespace

void declare_rules(Checks& checks) {
  checks.tuning_rule("starts-inside-the-world", starts_inside_the_world);
  checks.tuning_rule("shots-cannot-step-over", shots_cannot_step_over);
  checks.tuning_rule("every-shot-has-room", every_shot_has_room);
  checks.tuning_rule("opens-in-peace", opens_in_peace);
  checks.tuning_rule("enemy-is-a-fair-threat", enemy_is_a_fair_threat);
}

}  // namespace aquaris
