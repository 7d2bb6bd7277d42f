// What each step must do to the hero.
#include "playproof/claims.hpp"

#include "checks/checks.hpp"
#include "sim/hero.hpp"
#include "sim/room.hpp"
#include "sim/skills.hpp"
#include "sim/threats.hpp"
#include "sim/weapons.hpp"

namespace bonemaze {
namespace {

using pp::Claims;

bool is_steered(const State& before, const State& after) {
  return played_on(before, after) && before.screen == Screen::play && before.hp > 0 &&
         before.hero.action != Action::dead;
}

bool is_in_the_open(const Tuning& tuning, const State& state, Vec2 at) {
  return fits(state.layout, at, hero_radius + 0.01) &&
         std::ranges::none_of(state.prizes,
                              [&](const Prize& prize) {
                                return within(at, prize.at, hero_radius + prize_radius);
                              }) &&
         std::ranges::none_of(state.enemies, [&](const Enemy& enemy) {
           return within(at, enemy.at, hero_radius + radius_of(tuning, enemy));
         });
}

/// A roll comes before a skill, and that before a swing, which either cuts short.
Action action_due(const Tuning& tuning, const State& before, const Intent& intent) {
  const Hero& hero = before.hero;
  const Action going = hero.ticks < hero.length ? hero.action : Action::ready;
  if (going == Action::roll || going == Action::skill) {
    return going;
  }
  if (intent.roll && hero.roll_wait <= 1) {
    return Action::roll;
  }
  if (intent.skill && hero.skill_wait <= 1) {
    return hero.kind != HeroKind::rogue ||
                   nearest_enemy(tuning, before, figures(tuning, hero.kind).skill_travel) != nullptr
               ? Action::skill
               : going;
  }
  return going == Action::ready &&
                 nearest_enemy(tuning, before, attack_range(tuning, before)) != nullptr
             ? Action::attack
             : going;
}

void claim_combo(Claims& claims, const Hero& was, const Hero& hero) {
  if (was.action != Action::ready && was.ticks >= was.length) {
    claims.equal("the blow's place in its three", hero.combo,
                 was.action == Action::attack ? (was.combo + 1) % 3 : 0);
  } else {
    claims.equal("the blow's place in its three", hero.combo,
                 was.action == Action::ready && was.ticks >= was.length ? 0 : was.combo);
  }
}

pp::Problem hero_acts_as_asked(const World& world, const State& before, const State& after,
                               const pp::Input& input) {
  if (!is_steered(before, after)) {
    return {};
  }
  const Tuning& tuning = world.tuning;
  const HeroFigures& row = figures(tuning, before.hero.kind);
  const Hero& was = before.hero;
  const Hero& hero = after.hero;
  const Intent intent = read_intent(input, after.stick);
  const bool begins =
      hero.action != Action::ready && (hero.action != was.action || was.ticks >= was.length);
  const bool rolls = begins && hero.action == Action::roll;
  const bool uses_skill = begins && hero.action == Action::skill;
  Claims claims;
  claims.equal("the hero's action", hero.action, action_due(tuning, before, intent))
      .equal("the wait for a roll", hero.roll_wait,
             rolls ? ticks(tuning.roll_cooldown) : std::max(0, was.roll_wait - 1))
      .equal("the wait for the skill", hero.skill_wait,
             uses_skill ? ticks(row.skill_cooldown /
                                boost(before, Relic::hourglass, tuning.relics.hourglass_haste))
                        : std::max(0, was.skill_wait - 1))
      .equal("the count of dashes", hero.dashes, was.dashes + (rolls || uses_skill ? 1 : 0));
  if (hero.action != Action::ready) {
    claims.equal("the action's time", hero.ticks, begins ? 1 : was.ticks + 1);
  }
  claim_combo(claims, was, hero);
  if (rolls) {
    claims.equal("the roll's way", hero.dash * hero.length,
                 heading({}, intent.steer, was.facing) * tuning.roll_distance);
  } else if (begins && hero.action == Action::attack) {
    claims.equal("the swing's time", hero.length,
                 std::max(1, ticks(row.swing_seconds / boost(before, Relic::quicksilver,
                                                             tuning.relics.quicksilver_haste))));
  } else if (uses_skill && hero.kind != HeroKind::rogue && row.skill_travel > 0) {
    const Enemy* target =
        intent.steer == Vec2{} ? nearest_enemy(tuning, before, row.skill_travel) : nullptr;
    claims.within("the skill's way from its aim",
                  distance(hero.facing, target != nullptr ? heading(was.at, target->at, was.facing)
                                                          : heading({}, intent.steer, was.facing)),
                  0, 1e-6);
  }
  return claims;
}

pp::Problem hero_goes_where_steered(const World& world, const State& before, const State& after,
                                    const pp::Input& input) {
  const Tuning& tuning = world.tuning;
  const Hero& hero = after.hero;
  if (!is_steered(before, after) ||
      (hero.action == Action::skill && (hero.kind == HeroKind::rogue || hero.dash == Vec2{}))) {
    return {};
  }
  const bool on_foot = hero.action == Action::ready || hero.action == Action::attack;
  const Vec2 steer = on_foot ? read_intent(input, after.stick).steer : Vec2{};
  const double pace = figures(tuning, hero.kind).speed *
                      boost(before, Relic::boots, tuning.relics.boots_speed) *
                      (hero.action == Action::attack ? tuning.swinging_speed : 1) * tick_seconds;
  const Vec2 free = before.hero.at + (on_foot ? steer * pace : hero.dash);
  Claims claims;
  claims.equal("walking", hero.walking, steer != Vec2{})
      .equal("the way walked", hero.stride, before.hero.stride + (hero.walking ? pace : 0));
  if (is_in_the_open(tuning, before, free)) {
    claims.equal("the hero's place", hero.at, free);
  }
  if (hero.action == Action::ready && hero.walking) {
    claims.within("the turn towards the steering", dot(hero.facing - before.hero.facing, steer),
                  dot(before.hero.facing, steer) < 0 ? -0.1 : 0, 2);
  }
  return claims;
}

/// Whether an attack strikes the hero's place on this tick.
bool strikes_hero(const Tuning& tuning, const State& before, const State& after,
                  const Threat& threat) {
  const Threat* earlier = with_id(before.threats, threat.id);
  const bool is_due =
      travels(figures(tuning, threat.move)) ? threat.spent : threat.age == landing_age(threat);
  return earlier != nullptr && !earlier->spent && is_due && covers(threat.area, after.hero.at);
}

pp::Problem health_is_accounted_for(const World& world, const State& before, const State& after) {
  if (!played_on(before, after) || !has_all_marks(after)) {
    return {};
  }
  const Tuning& tuning = world.tuning;
  const Hero& hero = after.hero;
  const Threat* blow = std::ranges::find_if(after.threats, [&](const Threat& threat) {
    return strikes_hero(tuning, before, after, threat);
  });
  const bool is_open = before.hero.mercy <= 1 && !before.god &&
                       (hero.action == Action::ready || hero.action == Action::attack ||
                        (hero.action == Action::skill && hero.kind == HeroKind::mage));
  const bool struck = is_open && blow != after.threats.end();
  const bool warded = struck && before.hero.wards > 0;
  const double scale = floor_figures(tuning, after).damage_scale *
                       (1 - tuning.relics.plate_block * stacks(before, Relic::plate));
  const int damage =
      struck && !warded ? std::max(1, rounded(figures(tuning, blow->move).damage * scale)) : 0;
  const Tally healed = fresh_marks(after, MarkKind::healed);
  const Tally revived = fresh_marks(after, MarkKind::revived);
  const auto gained = [&](Relic relic) { return stacks(after, relic) - stacks(before, relic); };
  Claims claims;
  claims.equal("the damage shown", fresh_marks(after, MarkKind::hurt).amount, damage)
      .equal("the count of wards shown", fresh_marks(after, MarkKind::warded).count, warded)
      .equal("the time of mercy", hero.mercy,
             struck ? ticks(tuning.mercy_seconds) : std::max(0, before.hero.mercy - 1))
      .equal("the count of wards", hero.wards,
             before.hero.wards - (warded ? 1 : 0) + gained(Relic::ward))
      .equal("the most health", after.max_hp,
             before.max_hp + gained(Relic::heart) * tuning.relics.heart_hp)
      .hold(healed.count <= healed.amount, "a healing of nothing is shown");
  if (healed.count == 0 && damage >= before.hp && damage > 0) {
    const bool has_feather = stacks(before, Relic::phoenix) > 0;
    claims.equal("the count of revivals", revived.count, has_feather)
        .equal("the feathers gained", gained(Relic::phoenix), -revived.count)
        .equal("health", after.hp,
               has_feather ? rounded(after.max_hp * tuning.relics.phoenix_share) : 0);
  } else if (damage < before.hp || damage == 0) {
    claims.equal("health", after.hp, before.hp - damage + healed.amount);
  }
  return claims.equal("being dead", hero.action == Action::dead,
                      before.hp <= 0 || before.hero.action == Action::dead);
}

pp::Problem bolts_fly_straight(const World& world, const State& before, const State& after) {
  if (!played_on(before, after)) {
    return {};
  }
  const Hero& hero = after.hero;
  const double step = world.tuning.bolt_speed * tick_seconds;
  const bool fires = hero.kind == HeroKind::mage && hero.action == Action::attack &&
                     has_just_reached(hero, swing_lands_at);
  Claims claims;
  for (const Bolt& bolt : after.bolts) {
    const bool flew_on = std::ranges::any_of(before.bolts, [&](const Bolt& was) {
      return within(was.at + was.toward * step, bolt.at, 1e-6) &&
             was.ticks_left == bolt.ticks_left + 1;
    });
    const bool is_new = fires && bolt.toward == hero.facing &&
                        within(hero.at + hero.facing * (hero_radius + step), bolt.at, 0.5);
    claims.hold(flew_on || is_new, "a bolt has left its line, or come from nowhere")
        .hold(bolt.ticks_left > 0 && fits(Layout::arena, bolt.at, 0), "a spent bolt flies on");
  }
  return claims;
}

}  // namespace

void declare_hero_laws(Checks& checks) {
  checks.step_rule("hero-acts-as-asked", hero_acts_as_asked);
  checks.step_rule("hero-goes-where-steered", hero_goes_where_steered);
  checks.invariant("health-is-accounted-for", health_is_accounted_for);
  checks.invariant("bolts-fly-straight", bolts_fly_straight);
}

}  // namespace bonemaze
