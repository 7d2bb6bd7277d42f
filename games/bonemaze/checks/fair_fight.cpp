#include <fmt/core.h>

#include "checks/checks.hpp"
#include "sim/threats.hpp"

// The invariants behind the promise that a dodge works.
namespace bonemaze {
namespace {

using pp::Problem;

/// A ward or a phoenix feather can hide a blow from the health, but not from the mercy after it.
bool was_struck(const State& before, const State& after) {
  return (after.hp < before.hp || after.hero.mercy > before.hero.mercy) && same_room(before, after);
}

std::string describe(const Area& area) {
  return fmt::format("from ({:.2f}, {:.2f}) toward {:.1f} degrees, reach {:.2f}", area.origin.x,
                     area.origin.y, pp::degrees(pp::atan2(area.toward.y, area.toward.x)),
                     area.reach);
}

Problem shapes_never_move(const World& /*world*/, const State& before, const State& after) {
  for (const Threat& now : after.threats) {
    const Threat* then = with_id(before.threats, now.id);
    if (then != nullptr && then->area != now.area && same_room(before, after)) {
      return fmt::format("the {} of a {} moved or turned after it was announced: {}, then {}",
                         spelling(now.area.shape), spelling(now.move), describe(then->area),
                         describe(now.area));
    }
  }
  return {};
}

Problem attackers_hold_still(const World& /*world*/, const State& before, const State& after) {
  for (const Enemy& now : after.enemies) {
    const Enemy* then =
        now.activity == Activity::windup ? with_id(before.enemies, now.id) : nullptr;
    if (then != nullptr && then->activity == Activity::windup && same_room(before, after) &&
        (then->at != now.at || then->facing != now.facing)) {
      return fmt::format("a {} moved or turned during its wind-up", spelling(now.kind));
    }
  }
  return {};
}

Problem no_damage_outside_shapes(const World& /*world*/, const State& before, const State& after) {
  const auto over_hero = [&](const Threat& threat) { return covers(threat.area, after.hero.at); };
  if (was_struck(before, after) && std::ranges::none_of(after.threats, over_hero)) {
    return fmt::format("the hero was hurt at ({:.2f}, {:.2f}), outside every announced shape",
                       after.hero.at.x, after.hero.at.y);
  }
  return {};
}

Problem no_damage_in_windup(const World& /*world*/, const State& before, const State& after) {
  if (!was_struck(before, after)) {
    return {};
  }
  const Threat* early = nullptr;
  for (const Threat& threat : after.threats) {
    if (covers(threat.area, after.hero.at)) {
      if (threat.age > threat.windup && threat.age >= ticks(promised_warning_seconds)) {
        return {};
      }
      early = &threat;
    }
  }
  if (early == nullptr) {
    return {};
  }
  return fmt::format("a {} did damage during its wind-up, {:.2f} s after it was announced",
                     spelling(early->move), early->age * tick_seconds);
}

Problem no_damage_in_roll(const World& /*world*/, const State& before, const State& after) {
  if (was_struck(before, after) && after.hero.action == Action::roll) {
    return fmt::format("the hero was hurt on tick {} of a roll", after.hero.ticks);
  }
  return {};
}

Problem recovery_is_served(const World& /*world*/, const State& before, const State& after) {
  for (const Enemy& now : after.enemies) {
    const bool hunting = now.activity == Activity::windup || now.activity == Activity::chasing;
    const Enemy* then = hunting && now.ticks == 0 ? with_id(before.enemies, now.id) : nullptr;
    if (then == nullptr || !same_room(before, after) || after.clock == before.clock) {
      continue;
    }
    const bool resting = then->activity == Activity::recovery && then->ticks + 1 < then->length;
    if (resting || is_attacking(*then)) {
      return fmt::format("a {} aimed again before it had recovered from its {}", spelling(now.kind),
                         spelling(then->move));
    }
  }
  return {};
}

}  // namespace

void declare_fair_fight(Checks& checks) {
  checks.invariant("announced-shape-never-moves", shapes_never_move);
  checks.invariant("attacker-holds-still", attackers_hold_still);
  checks.invariant("no-damage-outside-shape", no_damage_outside_shapes);
  checks.invariant("no-damage-in-wind-up", no_damage_in_windup);
  checks.invariant("no-damage-in-roll", no_damage_in_roll);
  checks.invariant("recovery-before-aiming", recovery_is_served);

  checks.sometimes("hero-is-hurt", [](const World&, const State& before, const State& after) {
    return was_struck(before, after);
  });
  checks.sometimes("roll-crosses-a-strike", [](const World&, const State& state) {
    return state.hero.action == Action::roll &&
           std::ranges::any_of(state.threats, [&](const Threat& threat) {
             return threat.age > threat.windup && covers(threat.area, state.hero.at);
           });
  });
}

}  // namespace bonemaze
