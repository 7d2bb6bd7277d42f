#include <vector>

#include <fmt/core.h>

#include "checks/checks.hpp"
#include "sim/gusts.hpp"

namespace candle {
namespace {

/// Far more than any round lasts, and past the point at which every ramp has reached its limit.
constexpr int gusts_to_check = 60;
constexpr double rounding = 1e-9;
/// What the design promises the player, whatever the tuning says.
constexpr double promised_calm_seconds = 0.6;
constexpr double reaction_seconds = 0.25;

std::vector<Gust> gusts_of(const World& world) {
  pp::Rng sides;
  std::vector<Gust> gusts{first_gust(world.tuning, sides)};
  while (gusts.size() < gusts_to_check) {
    gusts.push_back(gust_after(gusts.back(), sides));
  }
  return gusts;
}

void calm_between_gusts(const World& world, pp::Findings& findings) {
  const std::vector<Gust> gusts = gusts_of(world);
  for (std::size_t i = 1; i < gusts.size(); ++i) {
    const double calm = gusts[i].start - end_of(gusts[i - 1]);
    if (calm < promised_calm_seconds - rounding) {
      findings.add(fmt::format("gust {} ends {:.3f} s before the next; it must end {} s before",
                               gusts[i - 1].number, calm, promised_calm_seconds));
    }
  }
}

void tell_leaves_time_to_shield(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  const double needed = reaction_seconds + shield_ramp_seconds;
  if (tuning.tell < needed) {
    findings.add(fmt::format("the tell lasts {} s, but seeing it and raising the hand takes {} s",
                             tuning.tell, needed));
  }
  if (tuning.first_gust < tuning.tell) {
    findings.add(fmt::format("the first gust comes at {} s, before its {} s tell can have played",
                             tuning.first_gust, tuning.tell));
  }
  if (tuning.tell > gust_interval.limit) {
    findings.add(fmt::format("a {} s tell would begin before the gust before it, {} s earlier",
                             tuning.tell, gust_interval.limit));
  }
}

void shielding_is_a_trade(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  if (tuning.shield_speed <= 0 || tuning.shield_speed >= tuning.walk_speed) {
    findings.add(fmt::format("shielding must slow the walk but not stop it: {} against {} m/s",
                             tuning.shield_speed, tuning.walk_speed));
  }
  if (tuning.shield_block <= 0 || tuning.shield_block > 1) {
    findings.add(fmt::format("the shield blocks {} of a gust; it must block some, and at most all",
                             tuning.shield_block));
  }
}

void every_round_ends(const World& world, pp::Findings& findings) {
  const Tuning& tuning = world.tuning;
  const Gust late = gusts_of(world).back();
  const double lost = tuning.drain * late.strength * (1 - tuning.shield_block) * late.duration;
  const double regained = tuning.recover * (late.interval - late.duration);
  if (lost <= regained) {
    findings.add(
        fmt::format("a shielded flame never dies: a late gust takes {:.1f} life, and the "
                    "calm after it gives back {:.1f}",
                    lost, regained));
  }
}

}  // namespace

void declare_rules(Checks& checks) {
  checks.tuning_rule("calm-between-gusts", calm_between_gusts);
  checks.tuning_rule("tell-leaves-time-to-shield", tell_leaves_time_to_shield);
  checks.tuning_rule("shielding-is-a-trade", shielding_is_a_trade);
  checks.tuning_rule("every-round-ends", every_round_ends);
}

}  // namespace candle
