// What each step must do.
#include <algorithm>

#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/controls.hpp"
#include "sim/corridor.hpp"
#include "sim/step.hpp"

namespace candle {
namespace {

using pp::Claims;
using pp::Problem;

bool is_for_sound(pp::Vec2 at, int pointer, pp::Window window) {
  if (pointer != pp::mouse_pointer) {
    return sound_target(window).contains(at);
  }
  const auto [centre, side] = sound_button(window);
  return 2 * std::fabs(at.x - centre.x) <= side && 2 * std::fabs(at.y - centre.y) <= side;
}

/// How many of a tick's presses were of the sound button or M, and how many were of anything else.
std::pair<int, int> presses_in(const pp::Input& input) {
  std::pair<int, int> counts;
  for (const pp::Event& event : input.events()) {
    if (event.kind == pp::Event::Kind::key_down && !idle_keys.has(event.key)) {
      ++(event.key == pp::Key::m ? counts.first : counts.second);
    } else if (event.kind == pp::Event::Kind::pointer_down) {
      ++(is_for_sound(event.at, event.pointer, input.window()) ? counts.first : counts.second);
    }
  }
  return counts;
}

bool burns_on(const State& before, const State& after) {
  return same_round(before, after) && before.state != Mode::over && before.life > 0;
}

double now_of(const State& state) {
  return state.round_ticks / double{ticks_per_second};
}

Problem presses_do_their_job(const World& /*world*/, const State& before, const State& after,
                             const pp::Input& input) {
  const auto [for_sound, others] = presses_in(input);
  Claims claims;
  claims.equal("muted", after.muted, before.muted != (for_sound % 2 == 1))
      .equal("whether input was heard", after.heard_input,
             before.heard_input || for_sound + others > 0);
  if (before.state != Mode::play) {
    claims.equal("whether a round begins", after.state == Mode::play, others > 0);
  }
  if (before.state != Mode::play && others > 0) {
    claims.equal("the seed", after.seed, before.next_round_seed)
        .equal("the next seed", after.next_round_seed, before.next_round_seed + 1);
  }
  if (before.state == Mode::play && burns_on(before, after)) {
    const bool held = !input.held_keys().without(pp::Key::m).without(idle_keys).empty() ||
                      after.press_ticks > 0 ||
                      std::ranges::any_of(input.pointers(), [&](const pp::Pointer& pointer) {
                        return !is_for_sound(pointer.pressed_at, pointer.id, input.window());
                      });
    claims
        .equal("what is left of a press", after.press_ticks,
               others > 0 ? shortest_press_ticks : std::max(0, before.press_ticks - 1))
        .equal("the shield", after.shield,
               pp::approach(before.shield, held ? 1 : 0, tick_seconds / shield_ramp_seconds));
  }
  return claims;
}

Problem shield_trades_pace_for_life(const World& world, const State& before, const State& after) {
  if (!burns_on(before, after)) {
    return {};
  }
  const Tuning& tuning = world.tuning;
  const double pace = tuning.walk_speed + after.shield * (tuning.shield_speed - tuning.walk_speed);
  const double gain =
      after.blowing ? tuning.drain * after.gust.strength * (tuning.shield_block * after.shield - 1)
                    : tuning.recover;
  return Claims()
      .equal("the round's tick", after.round_ticks, before.round_ticks + 1)
      .equal("the distance", after.distance, before.distance + pace * tick_seconds)
      .equal("life", after.life,
             std::max(0.0, std::min(before.life + gain * tick_seconds, tuning.flame_max)));
}

Problem gusts_keep_their_timetable(const World& world, const State& before, const State& after) {
  if (!burns_on(before, after)) {
    return {};
  }
  const double now = now_of(after);
  const Gust& due = before.next_gust;
  const Gust& next = after.next_gust;
  Claims claims;
  claims.equal("blowing", after.blowing, now < after.gust.start + after.gust.duration)
      .equal("the gust's number", after.gust.number,
             now >= due.start ? due.number : before.gust.number);
  if (now >= due.start) {
    const double interval = std::max(gust_interval.limit,
                                     gust_interval.initial + gust_interval.per_second * next.start);
    claims.equal("the next gust's number", next.number, due.number + 1)
        .equal("its start", next.start, due.start + due.interval)
        .equal("its interval", next.interval, interval)
        .equal("its strength", next.strength,
               std::min(gust_strength.limit,
                        gust_strength.initial + gust_strength.per_second * next.start))
        .equal("its duration", next.duration,
               std::min(gust_initial_seconds + gust_growth * next.start,
                        interval - shortest_calm_seconds));
  } else if (!due.told) {
    claims.equal("whether the gust is told", next.told,
                 now >= due.start - std::max(0.0, world.tuning.tell));
  }
  if (next.told && !due.told) {
    const double bays =
        (next.door - post_length) / bay_length - (next.side == Side::right ? 0.5 : 0);
    claims
        .within("the way to its door", next.door - before.distance, nearest_gust_door,
                nearest_gust_door + bay_length)
        .equal("its door's bay", bays, std::round(bays));
  } else if (next.number == due.number) {
    claims.equal("its door", next.door, due.door);
  }
  return claims;
}

Problem only_a_weak_flame_blinks(const World& /*world*/, const State& before, const State& after) {
  if (!burns_on(before, after)) {
    return {};
  }
  const double now = now_of(after);
  const bool rolls = after.life < blink_below_life && now >= before.next_blink_roll;
  pp::Rng dice = before.blink_rng;
  const bool blinks =
      rolls && dice.chance(blink_chance_at_no_life * (1 - after.life / blink_below_life));
  const double next_roll = after.life < blink_below_life
                               ? before.next_blink_roll + (rolls ? blink_roll_seconds : 0)
                               : now + blink_roll_seconds;
  return Claims()
      .equal("blinking", after.blinking, now < after.blink_until && after.life > 0)
      .equal("the next roll for a blink", after.next_blink_roll, next_roll)
      .equal("the blink's end", after.blink_until,
             blinks ? std::max(before.blink_until,
                               now + dice.between(shortest_blink_seconds, longest_blink_seconds))
                    : before.blink_until);
}

Problem going_out_takes_its_time(const World& /*world*/, const State& before, const State& after) {
  const bool gone = before.life <= 0 && before.out_ticks + 1 >= going_out_ticks;
  Claims claims;
  if (before.state == Mode::demo && after.state == Mode::demo) {
    claims.equal("the demo's seed", after.seed,
                 before.seed + (gone || before.round_ticks + 1 >= longest_demo_ticks ? 1U : 0U));
  } else if (before.state == Mode::play && before.life <= 0) {
    claims.equal("whether the round is over", after.state == Mode::over, gone);
  }
  if (same_round(before, after) && before.state == Mode::over) {
    claims.equal("the round's tick", after.round_ticks, before.round_ticks);
  } else if (same_round(before, after) && before.life <= 0) {
    claims
        .hold(!after.blowing && !after.blinking, "a flame that is out is still blown on, or blinks")
        .equal("the ticks since it went out", after.out_ticks,
               std::min(before.out_ticks + 1, going_out_ticks))
        .equal("the shield", after.shield,
               std::max(0.0, before.shield - tick_seconds / shield_ramp_seconds));
  }
  return claims;
}

Problem demo_answers_each_gust(const World& /*world*/, const State& before, const State& after) {
  if (after.state != Mode::demo || !burns_on(before, after)) {
    return {};
  }
  const DemoHand& hand = after.demo;
  const bool holds = hand.press_at <= now_of(after) && now_of(after) < hand.release_at;
  Claims claims;
  claims.equal("the gust that the hand answers", hand.gust, after.gust.number)
      .equal("the shield", after.shield,
             pp::approach(before.shield, holds ? 1 : 0, tick_seconds / shield_ramp_seconds));
  if (hand.gust != before.demo.gust) {
    // It is late for the first two, misses the third, and is at once for the next three.
    constexpr std::array<std::pair<double, double>, 7> delays{
        {{0.6, 0.7}, {0.9, 1}, {10, 100}, {0, 0}, {0, 0}, {0, 0}, {0.15, 0.5}}};
    const auto [least, most] = delays[std::clamp(hand.gust, 1, 7) - 1];
    claims.within("the hand's delay", hand.press_at - after.gust.start, least, most)
        .within("its stay after the gust", hand.release_at - after.gust.start - after.gust.duration,
                0.15, 0.3);
  }
  return claims;
}

void declare_restart(Checks& checks) {
  const auto begins = [](const World&, const State& before, const State& after) {
    return before.state != Mode::play && after.state == Mode::play;
  };
  const auto fresh = [](const World& world, const State& after) {
    State state = start(world, after.seed);
    pp::Input press;
    press.apply(pp::Event::key_down(pp::Key::space));
    step(world, state, press);
    return state;
  };
  restart_rule(checks, "a-new-round-keeps-only-the-best", begins, fresh,
               {.keeps = {"best"},
                .resets = {"state",       "score",
                           "seed",        "round_ticks",
                           "life",        "distance",
                           "shield",      "press_ticks",
                           "out_ticks",   "gust",
                           "next_gust",   "blowing",
                           "side_rng",    "blinking",
                           "blink_until", "next_blink_roll",
                           "blink_rng",   "next_round_seed",
                           "demo",        "heard_input",
                           "paused"},
                .varies = {"muted"}});
}

void declare_inputs(Checks& checks) {
  const pp::InputEffect mute{.keys = pp::Key::m, .changes = {"muted", "heard_input"}};
  const std::vector<std::string> shielding{
      "muted", "heard_input", "press_ticks", "shield",      "distance",        "life",
      "score", "best",        "blinking",    "blink_until", "next_blink_roll", "blink_rng"};
  input_rule(checks, "input-in-a-round-only-shields",
             [](const World&, const State& state) { return state.state == Mode::play; },
             {mute, {.any_key = true, .pointer = true, .changes = shielding}});
  const auto only_mutes = [](const World&, const State& state, const pp::Input& input) {
    return state.state != Mode::play && presses_in(input).second == 0;
  };
  checks.input_rule(
      "input-between-rounds-only-mutes", only_mutes,
      pp::changes_only({{.any_key = true, .pointer = true, .changes = mute.changes}}));
}

}  // namespace

void declare_laws(Checks& checks) {
  checks.step_rule("presses-do-their-job", presses_do_their_job);
  checks.invariant("shield-trades-pace-for-life", shield_trades_pace_for_life);
  checks.invariant("gusts-keep-their-timetable", gusts_keep_their_timetable);
  checks.invariant("only-a-weak-flame-blinks", only_a_weak_flame_blinks);
  checks.invariant("going-out-takes-its-time", going_out_takes_its_time);
  checks.invariant("demo-answers-each-gust", demo_answers_each_gust);
  declare_restart(checks);
  declare_inputs(checks);
  earned_rule(checks, "best-is-never-lost",
              [](const World&, const State& state) { return state.best; });
  checks.ending("the-end-of-the-round", 60,
                [](const World&, const State& state) { return state.state == Mode::over; });
}

}  // namespace candle
