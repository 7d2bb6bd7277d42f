// Whom the hero's weapons and relics strike, how hard, and what a kill yields.
#include "playproof/claims.hpp"

#include "checks/checks.hpp"
#include "sim/hero.hpp"

namespace bonemaze {
namespace {

using pp::Claims;

/// Others may still shove the hero after a blow, by less than this.
constexpr double shove = 0.35;

bool is_a_blow(const State& state, const Mark& mark) {
  return mark.born == state.clock && mark.kind <= MarkKind::blocked;
}

/// How many enemies lie in the swing, with its edges moved out by `leeway`.
int count_in_swing(const Tuning& tuning, const State& before, const Hero& hero, double leeway) {
  const double range = attack_range(tuning, before) + 0.35 + leeway;
  const double half_arc =
      hero.kind == HeroKind::knight ? pp::radians(tuning.sword_arc_degrees) / 2 : pp::tau;
  const auto count = std::ranges::count_if(before.enemies, [&](const Enemy& enemy) {
    const Vec2 offset = enemy.at - hero.at;
    const double aside = std::fabs(pp::atan2(cross(hero.facing, offset), dot(hero.facing, offset)));
    return enemy.activity != Activity::rising && enemy.activity != Activity::roaring &&
           length(offset) <= range + radius_of(tuning, enemy) &&
           (half_arc - aside) * length(offset) + 2 * leeway >= 0;
  });
  return static_cast<int>(hero.kind == HeroKind::rogue ? std::min<std::ptrdiff_t>(count, 1)
                                                       : count);
}

void claim_swing(Claims& claims, const Tuning& tuning, const State& before, const State& after,
                 int blows) {
  const Hero& hero = after.hero;
  const bool lands = hero.action == Action::attack && has_just_reached(hero, swing_lands_at);
  const bool has_room =
      std::ranges::none_of(before.enemies,
                           [&](const Enemy& enemy) {
                             return within(hero.at, enemy.at,
                                           hero_radius + radius_of(tuning, enemy) + 0.01);
                           }) &&
      distance(hero.at, before.hero.at) < 1e-9 && !hero.walking;
  const double leeway = has_room ? 1e-6 : shove;
  if (!lands) {
    claims.equal("the count of blows", blows, 0);
    return;
  }
  claims
      .within("the count of blows", blows,
              stacks(before, Relic::storm) > 0 ? 0 : count_in_swing(tuning, before, hero, -leeway),
              count_in_swing(tuning, before, hero, leeway))
      .hold(!hero.poised, "the roll's bonus outlasts a blow");
  const double damage =
      figures(tuning, hero.kind).damage *
      boost(before, Relic::whetstone, tuning.relics.whetstone_damage) *
      (before.hero.poised ? boost(before, Relic::ribbon, tuning.relics.ribbon_damage) : 1) *
      (hero.kind == HeroKind::knight && hero.combo == 2 ? tuning.finisher_damage : 1);
  for (const Mark& mark : after.marks) {
    if (is_a_blow(after, mark) && mark.kind != MarkKind::blocked) {
      claims.hold(mark.amount == rounded(damage) ||
                      (hero.kind == HeroKind::rogue &&
                       mark.amount == rounded(damage * tuning.backstab_damage)),
                  "a blow does the wrong damage");
    }
  }
}

void claim_relics(Claims& claims, const Tuning& tuning, const State& before, const State& after,
                  const Enemy& was, const Enemy& enemy) {
  const RelicFigures& relics = tuning.relics;
  const bool is_struck = std::ranges::any_of(after.marks, [&](const Mark& mark) {
    return is_a_blow(after, mark) && mark.kind != MarkKind::blocked && mark.at == was.at;
  });
  if (is_struck && std::ranges::count(before.enemies, was.at, &Enemy::at) == 1) {
    claims
        .hold(stacks(before, Relic::ember) == 0 || enemy.burning == ticks(relics.ember_seconds) - 1,
              "an ember has not lit the struck")
        .hold(enemy.chilled + 1 >= ticks(relics.icicle_seconds * stacks(before, Relic::icicle)),
              "an icicle has not chilled the struck");
  }
  if (enemy.last_dash != was.last_dash) {
    const bool is_skill = after.hero.action == Action::skill;
    const double radius =
        is_skill ? figures(tuning, after.hero.kind).skill_radius : 2 * hero_radius;
    claims.equal("the dash that struck it", enemy.last_dash, after.hero.dashes)
        .hold(is_skill ||
                  (after.hero.action == Action::roll && stacks(before, Relic::spiked_cloak) > 0),
              "a plain roll has struck an enemy")
        .within("its distance", distance(was.at, after.hero.at), 0,
                radius + radius_of(tuning, was) + 2);
  }
}

pp::Problem weapons_strike_true(const World& world, const State& before, const State& after) {
  if (!played_on(before, after) || !has_all_marks(after) || before.enemies.empty()) {
    return {};
  }
  const Tuning& tuning = world.tuning;
  const int blocked = fresh_marks(after, MarkKind::blocked).count;
  const int clean =
      fresh_marks(after, MarkKind::blow).count + fresh_marks(after, MarkKind::heavy_blow).count;
  Claims claims;
  if (after.hero.kind != HeroKind::mage && before.bolts.empty()) {
    claim_swing(claims, tuning, before, after, clean + blocked);
  }
  const int every = std::max(1, tuning.relics.storm_every);
  const int storms =
      stacks(before, Relic::storm) == 0 ? 0 : after.hero.blows / every - before.hero.blows / every;
  claims.equal("the count of blows so far", after.hero.blows, before.hero.blows + clean)
      .within("the leaps of lightning", fresh_marks(after, MarkKind::lightning).count, 0,
              storms * (stacks(before, Relic::storm) + 1));
  for (const Enemy& was : before.enemies) {
    const Enemy* enemy = with_id(after.enemies, was.id);
    if (enemy != nullptr) {
      claim_relics(claims, tuning, before, after, was, *enemy);
      const auto is_inside = [&](const Bolt& bolt) {
        return within(bolt.at, was.at, radius_of(tuning, was) + 0.25);
      };
      claims.hold(!can_be_hit(was) || std::ranges::none_of(after.bolts, is_inside),
                  "a bolt has passed through an enemy");
    }
  }
  return claims;
}

int gold_in_room(const State& state) {
  int gold = state.gold;
  std::ranges::for_each(state.coins, [&](const Coin& coin) { gold += coin.worth; });
  return gold;
}

pp::Problem kills_yield_their_due(const World& world, const State& before, const State& after) {
  if (!played_on(before, after) || after.enemies.empty() || !after.prizes.empty() ||
      !has_all_marks(after)) {
    return {};
  }
  const RelicFigures& relics = world.tuning.relics;
  int gold = 0;
  for (const Enemy& was : before.enemies) {
    gold += was.summoned || with_id(after.enemies, was.id) != nullptr
                ? 0
                : figures(world.tuning, was.kind).gold;
  }
  const int every = std::max(1, relics.fang_every);
  const int healing =
      (after.kills / every - before.kills / every) * relics.fang_heal * stacks(before, Relic::fang);
  const bool is_whole =
      after.hp == after.max_hp || after.hp == 0 || after.hero.mercy > before.hero.mercy;
  Claims claims;
  claims
      .within("the fang's healing", fresh_marks(after, MarkKind::healed).amount,
              is_whole ? 0 : healing, healing)
      .hold(stacks(before, Relic::powder_keg) == 0 || fresh_marks(after, MarkKind::blast).count >=
                                                          fresh_marks(after, MarkKind::death).count,
            "a death has set off no powder keg");
  return stacks(before, Relic::lucky_coin) > 0
             ? claims
             : claims.equal("the gold in hand and on the floor", gold_in_room(after),
                            gold_in_room(before) + gold);
}

}  // namespace

void declare_weapon_laws(Checks& checks) {
  checks.invariant("weapons-strike-true", weapons_strike_true);
  checks.invariant("kills-yield-their-due", kills_yield_their_due);
}

}  // namespace bonemaze
