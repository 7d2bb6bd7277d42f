// What each step must do to the room, its loot and the score.
#include "playproof/claims.hpp"

#include "checks/checks.hpp"
#include "sim/damage.hpp"
#include "sim/floors.hpp"
#include "sim/loot.hpp"
#include "sim/room.hpp"

namespace bonemaze {
namespace {

using pp::Claims;

pp::Problem rooms_run_their_course(const World& world, const State& before, const State& after) {
  if (!played_on(before, after)) {
    return {};
  }
  const Tuning& tuning = world.tuning;
  const bool is_calm = before.enemies.empty() && before.hp > 0 && after.hp > 0;
  const bool opens = after.doors_open && !before.doors_open;
  const int earned = (after.kills - before.kills) * tuning.kill_score +
                     (opens ? tuning.room_score : 0) +
                     (after.screen == Screen::victory ? tuning.victory_score : 0);
  Claims claims;
  claims.equal("the room's time", after.room_ticks, before.room_ticks + 1)
      .equal("the score", after.score, after.screen == Screen::title ? 0 : before.score + earned);
  if (is_calm && before.waves_left > 0) {
    const bool rises = before.wave_wait <= 1;
    claims.equal("the waves to come", after.waves_left, before.waves_left - (rises ? 1 : 0))
        .equal("the wait for one", after.wave_wait,
               rises ? ticks(tuning.wave_pause_seconds) : before.wave_wait - 1);
  } else if (is_calm) {
    claims.hold(after.doors_open, "the doors of a cleared room stay shut")
        .hold(after.clear_ticks < gate_ticks || !door_reached(after),
              "an open door has not let the hero through")
        .equal("the time since it was cleared", after.clear_ticks,
               opens ? 0 : before.clear_ticks + 1);
  }
  for (const Mark& mark : after.marks) {
    const bool is_the_heros = (mark.kind >= MarkKind::hurt && mark.kind <= MarkKind::healed) ||
                              mark.kind >= MarkKind::relic;
    claims.within("a mark's age", after.clock - mark.born, 0, mark_ticks - 1)
        .hold(!is_the_heros || mark.born != after.clock || mark.at == after.hero.at,
              "what befell the hero is shown somewhere else");
  }
  return claims;
}

pp::Problem a_door_leads_to_a_fresh_room(const World& world, const State& before,
                                         const State& after) {
  if (before.screen != after.screen || after.seed != before.seed || depth(after) <= depth(before)) {
    return {};
  }
  const int stairs =
      after.floor > before.floor ? rounded(after.max_hp * world.tuning.stairs_heal) : 0;
  const int door =
      static_cast<int>(std::ranges::find(before.doors, after.reward) - before.doors.begin());
  return Claims()
      .equal("the hero's place", after.hero.at, entry_place)
      .equal("the count of wards", after.hero.wards, stacks(after, Relic::ward))
      .equal("the room's time", after.room_ticks, 0)
      .within("the hero's way from the door",
              distance(before.hero.at, door_place(door, before.doors.size())), 0, 2)
      .within("health", after.hp, std::min(after.max_hp, before.hp + stairs),
              stairs > 0 || after.hp <= before.hp ? std::min(after.max_hp, before.hp + stairs)
                                                  : after.max_hp)
      .equal("the wait for a wave", after.wave_wait, ticks(world.tuning.wave_pause_seconds))
      .equal("open doors", after.doors_open, after.waves_left <= 0)
      .hold(after.threats.empty() && after.bolts.empty() && after.coins.empty() &&
                after.marks.size() <= 1 && (after.prizes.empty() || after.doors_open) &&
                after.clear_ticks == 0,
            "something is left of the last room")
      .hold(after.path.size() == std::min(after.room, before.path.size() + 1) &&
                after.path[after.path.size() - 1] == after.reward,
            "the map has not kept up");
}

/// Standing at a pedestal takes its ware after a moment; touching anything else takes it at once.
void claim_visit(Claims& claims, const Tuning& tuning, const State& after, const Prize& was,
                 const Prize& prize, bool may_take) {
  const bool is_there = within(after.hero.at, prize.at, prize_reach);
  const bool stands =
      is_there && !was.shy && !after.hero.walking && after.hero.action == Action::ready;
  claims.equal("being shy", prize.shy, was.shy && is_there)
      .equal("being taken", prize.taken,
             was.taken ||
                 (may_take && (is_on_pedestal(was)
                                   ? stands && was.stood_ticks + 1 >= ticks(tuning.pedestal_seconds)
                                   : is_there)));
  if (!prize.taken && is_on_pedestal(prize)) {
    claims.equal("the time stood at it", prize.stood_ticks,
                 may_take && stands ? was.stood_ticks + 1 : 0);
  }
}

bool is_of_use(const State& state, const Prize& prize) {
  const bool is_needed = prize.kind == PrizeKind::relic
                             ? stacks(state, prize.relic) < most_stacks
                             : prize.kind == PrizeKind::chest || state.hp < state.max_hp;
  return is_needed && !prize.taken && state.hp > 0;
}

int coin_gains(Claims& claims, const Tuning& tuning, const State& before, const State& after) {
  int gains = 0;
  int next = 0;
  for (const Coin& coin : before.coins) {
    const bool is_pulled = coin.age + 1 >= coin_flight_ticks &&
                           within(coin.at, after.hero.at, tuning.coin_pull_radius);
    const Vec2 at = coin.at + normalized(after.hero.at - coin.at) *
                                  (is_pulled ? tuning.coin_speed * tick_seconds : 0);
    if (is_pulled && within(at, after.hero.at, hero_radius)) {
      gains += rounded(coin.worth *
                       (1 + tuning.relics.lucky_coin_gold * stacks(before, Relic::lucky_coin)));
    } else if (claims.hold(next < after.coins.size(), "a coin has vanished");
               next < after.coins.size()) {
      claims.equal("a coin's place", after.coins[next++].at, at);
    }
  }
  return gains;
}

pp::Problem loot_is_accounted_for(const World& world, const State& before, const State& after) {
  if (!played_on(before, after) || after.kills != before.kills || !after.threats.empty() ||
      after.prizes.size() != before.prizes.size()) {
    return {};
  }
  const Tuning& tuning = world.tuning;
  Claims claims;
  const int gold = before.gold + coin_gains(claims, tuning, before, after);
  int spent = 0;
  int relics = 0;
  for (int i = 0; i < after.prizes.size(); ++i) {
    const Prize& was = before.prizes[i];
    const bool is_forgone = was.price == 0 && after.relics != before.relics &&
                            !within(after.hero.at, was.at, prize_reach);
    if (is_forgone) {
      claims.hold(after.prizes[i].taken, "a second free relic is on offer");
      continue;
    }
    claim_visit(claims, tuning, after, was, after.prizes[i],
                is_of_use(before, was) && was.price <= gold);
    if (after.prizes[i].taken && !was.taken) {
      const bool heals = was.kind == PrizeKind::potion || was.kind == PrizeKind::fountain;
      const double share =
          was.kind == PrizeKind::potion ? tuning.potion_heal : tuning.fountain_heal;
      spent += was.price;
      relics += heals ? 0 : 1;
      claims
          .hold(!heals ||
                    after.hp == std::min(after.max_hp, before.hp + rounded(after.max_hp * share)),
                "a drink has healed the wrong amount")
          .hold(was.kind != PrizeKind::relic ||
                    stacks(after, was.relic) == stacks(before, was.relic) + 1,
                "the hero has not got the relic that was taken");
    }
  }
  return claims.equal("the gold", after.gold, gold - spent)
      .equal("the count of relics shown", fresh_marks(after, MarkKind::relic).count, relics);
}

pp::Problem coins_fall_by_the_slain(const World& /*world*/, const State& before,
                                    const State& after) {
  Claims claims;
  for (int i = 0; played_on(before, after) && has_all_marks(after) && i < after.coins.size(); ++i) {
    const Coin& coin = after.coins[i];
    const auto is_its_source = [&](const Mark& mark) {
      return mark.kind == MarkKind::death && mark.born == after.clock &&
             (within(mark.at, coin.at, 1.4) || !fits(after.layout, coin.at, hero_radius + 0.01));
    };
    claims.hold(coin.age > 1 || after.doors_open || after.kills == before.kills ||
                    std::ranges::any_of(after.marks, is_its_source),
                "a coin has fallen far from any death");
  }
  return claims;
}

/// A body that goes as far as `clear_run` says fits all the way, and a little further does not.
void clear_runs_are_clear(const World& /*world*/, std::uint32_t seed, pp::Findings& findings) {
  pp::Rng rng{seed};
  Claims claims;
  for (const Layout layout : every<Layout>()) {
    const Vec2 from{rng.between(-6, 6), rng.between(-4.5, 4.5)};
    const Vec2 way = pp::direction(rng.between(0, pp::tau));
    const double run = fits(layout, from, 0.5) ? clear_run(layout, from, way, 0.5) : -1;
    for (int tenth = 0; run >= 0 && tenth <= 10; ++tenth) {
      claims.hold(fits(layout, from + way * (run * tenth / 10), 0.499), "a clear run is blocked")
          .hold(!fits(layout, from + way * run, 0.501), "a clear run ends at nothing");
    }
  }
  if (const pp::Problem problem = claims) {
    findings.add(*problem);
  }
}

}  // namespace

void declare_room_laws(Checks& checks) {
  checks.seeded_rule("clear-runs-are-clear", 100, clear_runs_are_clear);
  checks.invariant("coins-fall-by-the-slain", coins_fall_by_the_slain);
  checks.invariant("rooms-run-their-course", rooms_run_their_course);
  checks.invariant("a-door-leads-to-a-fresh-room", a_door_leads_to_a_fresh_room);
  checks.invariant("loot-is-accounted-for", loot_is_accounted_for);
}

}  // namespace bonemaze
