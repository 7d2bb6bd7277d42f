// What each step must do.
#include <algorithm>

#include "playproof/rules.hpp"
#include "playproof/search_moves.hpp"

#include "checks/checks.hpp"
#include "sim/crossings.hpp"
#include "sim/layout.hpp"
#include "sim/step.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

using pp::Claims;
using pp::Event;
using pp::Key;
using pp::Problem;

constexpr pp::Keys muting_keys{Key::m, Key::pad_back};
constexpr pp::Keys hinting_keys{Key::h, Key::enter, Key::space, Key::pad_a};
constexpr pp::Keys forward_keys{Key::tab, Key::e, Key::pad_right_shoulder};
constexpr pp::Keys backward_keys{Key::q, Key::pad_left_shoulder};

double unit_of(pp::Window window) {
  return window.short_side() * (10 * window.height >= 13 * window.width ? 0.46 : 0.40);
}

Vec2 kept_in_range(Vec2 at) {
  return {std::clamp(at.x, -bead_range.x, bead_range.x),
          std::clamp(at.y, -bead_range.y, bead_range.y)};
}

bool presses(const Event& event, pp::Keys keys, const Button& button) {
  const double half = (button.size.x - button.size.y) / 2;
  const Vec2 nearest{std::clamp(event.at.x, button.centre.x - half, button.centre.x + half),
                     button.centre.y};
  return event.kind == Event::Kind::key_down ? keys.has(event.key)
                                             : event.kind == Event::Kind::pointer_down &&
                                                   2 * distance(event.at, nearest) <= button.size.y;
}

/// Of those with the most crossings, the first.
int busiest_bead(const World& world, const State& state) {
  const Net& net = shape_of(world, state.beads).net;
  Loads loads{};
  for (int bead = 0; bead < state.beads.size(); ++bead) {
    loads[bead] = count_involving(net, state.beads, bead_bit(bead));
  }
  return static_cast<int>(std::ranges::max_element(loads) - loads.begin());
}

Problem presses_mute_or_begin(const World& /*world*/, const State& before, const State& after,
                              const pp::Input& input) {
  bool muted = before.muted;
  bool any = false;
  const Event* first = nullptr;
  for (const Event& event : input.events()) {
    const bool is_press =
        event.kind == Event::Kind::key_down || event.kind == Event::Kind::pointer_down;
    const bool mutes = presses(event, muting_keys, sound_button(input.window()));
    any = any || is_press;
    muted = muted != mutes;
    first = first == nullptr && is_press && !mutes ? &event : first;
  }
  Claims claims;
  claims.equal("muted", after.muted, muted)
      .equal("whether input was heard", after.heard_input, before.heard_input || any)
      .equal("whether a round begins", round_began(before, after),
             before.state != Mode::play && first != nullptr);
  if (first != nullptr && round_began(before, after)) {
    claims
        .equal("the key that began it", after.starting_key,
               first->kind == Event::Kind::key_down ? static_cast<int>(first->key) : -1)
        .equal("the next seed", after.next_round_seed, before.next_round_seed + 1);
  } else {
    const auto key = static_cast<Key>(std::clamp(before.starting_key, 0, pp::key_count - 1));
    claims.equal("the age", after.age, before.age + 1)
        .equal("the key that began the round", after.starting_key,
               input.held(key) && !input.pressed(key) ? before.starting_key : -1);
  }
  return claims;
}

void claim_grab(const State& before, const State& after, const Event& press, pp::Window window,
                Claims& claims) {
  const auto gap = [&](Vec2 bead) {
    return distance(window.centre() + bead * unit_of(window), press.at);
  };
  const Vec2* nearest = std::ranges::min_element(before.beads, {}, gap);
  const bool grabs = before.held == no_bead && gap(*nearest) <= 0.055 * window.short_side() &&
                     !presses(press, {}, sound_button(window));
  claims.equal("the count of grabs", after.grabs, before.grabs + (grabs ? 1 : 0));
  if (grabs) {
    claims.equal("the held bead", after.held, nearest - before.beads.begin())
        .equal("the selected bead", after.selected, after.held)
        .equal("the grip's pointer", after.grip.pointer, press.pointer)
        .equal("where the grip began", window.centre() + after.grip.pointer_from * unit_of(window),
               press.at)
        .equal("where the bead was", after.grip.bead_from, *nearest);
  }
}

/// For a tick of solving with one event.
Problem an_event_does_its_job(const World& world, const State& before, const State& after,
                              const pp::Input& input) {
  if (input.events().size() != 1 || before.state != Mode::play || before.phase != Phase::solving ||
      after.phase == Phase::tie || after.phase == Phase::time_out) {
    return {};
  }
  const Event& event = input.events()[0];
  const pp::Window window = input.window();
  const bool hints = presses(event, hinting_keys, hint_button(window));
  const bool grips = before.held != no_bead && event.pointer == before.grip.pointer;
  const int count = before.beads.size();
  Claims claims;
  claims.equal("the count of hints", after.hints, before.hints + (hints ? 1 : 0));
  if (hints) {
    const int charged = std::max(hint_floor_ticks, before.clock - to_ticks(world.tuning.hint_cost));
    claims.equal("the clock", after.clock, std::min(before.clock, charged) - 1)
        .equal("the phase", after.phase, Phase::glide)
        .equal("its tick", after.phase_ticks, 1);
  } else if (event.kind == Event::Kind::key_down) {
    const int turn = (forward_keys.has(event.key) ? 1 : 0) - (backward_keys.has(event.key) ? 1 : 0);
    claims.equal("the selected bead", after.selected, (before.selected + count + turn) % count);
  } else if (event.kind == Event::Kind::pointer_down) {
    claim_grab(before, after, event, window, claims);
  } else if (event.kind == Event::Kind::pointer_move && grips) {
    claims.equal(
        "the dragged bead", after.beads[before.held],
        kept_in_range(before.grip.bead_from + (event.at - window.centre()) / unit_of(window) -
                      before.grip.pointer_from));
  }
  return claims;
}

Problem only_hands_move_beads(const World& /*world*/, const State& before, const State& after,
                              const pp::Input& input) {
  if (before.state != Mode::play || before.phase != Phase::solving ||
      after.phase != Phase::solving || input.events().size() > 1) {
    return {};
  }
  const double speed =
      key_speed * tick_seconds * (input.active({Key::shift, Key::pad_x}) ? shift_speed_factor : 1);
  pp::Input rest = input;
  if (after.starting_key >= 0 && after.starting_key < pp::key_count) {
    rest.apply(Event::key_up(static_cast<Key>(after.starting_key)));
  }
  const bool is_exact = after.starting_key != static_cast<int>(Key::shift) &&
                        after.starting_key != static_cast<int>(Key::pad_x);
  Claims claims;
  if (before.held != no_bead) {
    claims.equal("the held bead", after.held,
                 input.pointer(before.grip.pointer) == nullptr ? no_bead : before.held);
  }
  for (int bead = 0; bead < before.beads.size() && is_exact; ++bead) {
    const Vec2 way = bead == after.selected ? normalized(steering(rest)) : Vec2{};
    if (bead != after.held) {
      claims.equal(
          "a bead's place", after.beads[bead],
          way == Vec2{} ? before.beads[bead] : kept_in_range(before.beads[bead] + way * speed));
    }
  }
  return claims.equal("homing", after.homing,
                      before.homing && std::ranges::equal(before.beads, after.beads));
}

/// It frees its bead of a crossing and keeps it clear of the rest, or else takes it home.
Problem hints_help(const World& world, const State& before, const State& after,
                   const pp::Input& input) {
  const bool is_new =
      has_bead(after, after.move.bead) &&
      (after.hints > before.hints || (after.state == Mode::demo && after.demo.move_ticks == 1));
  if (!is_new || input.events().size() > 1) {
    return {};
  }
  const Shape& shape = shape_of(world, before.beads);
  const auto [bead, from, to] = after.move;
  Beads moved = before.beads;
  moved[bead] = to;
  Claims claims;
  claims.equal("where the hint begins", from, before.beads[bead])
      .hold(after.homing || !before.homing, "a hint has given up on taking the beads home");
  if (after.homing) {
    return claims.equal("where it ends", to, shape.home[bead])
        .hold(from != to, "a hint moves nothing");
  }
  for (int other = 0; other < moved.size(); ++other) {
    claims.hold(other == bead || distance(moved[other], to) >= hint_clearance - tolerance,
                "a hint puts a bead on another");
  }
  const int load = count_involving(shape.net, moved, bead_bit(bead));
  claims.hold(within_range(to) && load < count_involving(shape.net, before.beads, bead_bit(bead)),
              "a hint undoes no crossing");
  for (int spot = 0; spot < hint_grid_side * hint_grid_side; ++spot) {
    const int row = spot / hint_grid_side;
    moved[bead] =
        Vec2{hint_grid_step.x * (spot % hint_grid_side), hint_grid_step.y * row} - bead_range;
    const auto crowds = [&](const Vec2& other) {
      return &other != &moved[bead] && distance(other, moved[bead]) < hint_clearance + tolerance;
    };
    const int most =
        distance(from, moved[bead]) < distance(from, to) - 2 * tolerance ? load : load - 1;
    claims.hold(std::ranges::any_of(moved, crowds) ||
                    count_involving(shape.net, moved, bead_bit(bead), most) > most,
                "a hint passes over a better or nearer spot");
  }
  return claims;
}

Problem glides_arrive(const World& world, const State& before, const State& after) {
  if (before.phase != Phase::glide || !has_bead(before, before.move.bead) ||
      round_began(before, after)) {
    return {};
  }
  const auto [bead, from, to] = before.move;
  const double share = pp::clamp01((before.phase_ticks + 1.0) / glide_ticks);
  Claims claims;
  claims.equal("the gliding bead", after.beads[bead], lerp(from, to, pp::ease_out_cubic(share)));
  if (share == 1 && after.crossings > 0 && after.clock > 0) {
    claims.equal("the phase", after.phase, Phase::solving)
        .equal("the selected bead", after.selected, busiest_bead(world, after));
  }
  return claims.equal("the moving bead", after.move.bead,
                      after.phase == Phase::glide ? bead : no_bead);
}

Problem knots_are_counted(const World& world, const State& before, const State& after) {
  Claims claims;
  claims.hold(after.phase == before.phase || after.phase_ticks <= 1,
              "a phase does not begin at its first tick");
  if (round_began(before, after) || (before.phase == Phase::tie && after.phase != Phase::tie)) {
    const Tuning& tuning = world.tuning;
    claims
        .equal("the new knot's clock", after.clock,
               std::max(1, to_ticks(std::min(
                               tuning.time_cap,
                               tuning.time_base + tuning.time_per_node * after.beads.size()))))
        .equal("its lowest count", after.lowest, after.crossings)
        .equal("its records", after.records, 0)
        .equal("the selected bead", after.selected, busiest_bead(world, after))
        .equal("the demo's pause", after.demo.move_ticks, -demo_pause_ticks)
        .hold(!after.homing && after.loose.empty() && after.move.bead == no_bead,
              "the last knot has left something behind");
  } else if (before.phase == Phase::solving || before.phase == Phase::glide) {
    const bool tied = after.phase == Phase::tie && after.state == Mode::play;
    claims.equal("the lowest count", after.lowest, std::min(before.lowest, after.crossings))
        .equal("the records", after.records,
               before.records + (after.lowest < before.lowest ? 1 : 0))
        .equal("the knots tied", after.knots_tied, before.knots_tied + (tied ? 1 : 0))
        .hold(
            after.phase != Phase::time_out || (after.held == no_bead && after.move.bead == no_bead),
            "a bead is still on the move when time is up");
    claims.equal("the bonus", after.bonus,
                 tied ? std::min<double>(std::numeric_limits<int>::max(),
                                         1.0 * world.tuning.solve_bonus_per_level * after.knot +
                                             world.tuning.second_bonus *
                                                 std::floor(after.clock * tick_seconds + tolerance))
                      : before.bonus);
  }
  return claims;
}

Problem the_tie_runs_its_course(const World& world, const State& before, const State& after) {
  if (after.phase != Phase::tie) {
    return {};
  }
  const Beads& home = shape_of(world, after.beads).home;
  const auto share = [&](auto part) { return pp::progress(after.phase_ticks, part.from, part.to); };
  Claims claims;
  claims.equal("the loose beads", after.loose.size(), after.beads.size())
      .equal("the moving bead", after.move.bead, no_bead);
  for (int bead = 0; bead < after.loose.size(); ++bead) {
    Vec2 due = lerp(home[bead], after.loose[bead], pp::ease_in_out_cubic(share(tie::unravel)));
    if (after.phase_ticks < tie::unravel.from) {
      due = lerp(after.loose[bead],
                 home[bead] * pp::lerp(tie::slack, 1, pp::ease_out_back(share(tie::tighten))),
                 pp::ease_in_out_cubic(share(tie::slide)));
    }
    claims.equal("a bead's place in the tie", after.beads[bead], due);
  }
  return claims.hold(before.phase == Phase::tie || after.phase_ticks == 0,
                     "the tie does not begin at its start");
}

/// It flies to a bead, drags it, and rests.
Problem demo_hand_plays_the_hints(const World& /*world*/, const State& before, const State& after) {
  if (after.state != Mode::demo || before.phase != Phase::solving ||
      after.phase != Phase::solving) {
    return {};
  }
  constexpr int let_go = demo_fly_ticks + demo_drag_ticks;
  const int ticks = after.demo.move_ticks;
  const auto eased = [&](int from, int to) {
    return pp::ease_in_out_cubic(pp::progress(ticks, from, to));
  };
  const bool drags = ticks > demo_fly_ticks && ticks <= let_go;
  Claims claims;
  claims.equal("the hand's tick", ticks,
               before.demo.move_ticks >= let_go + demo_rest_ticks ? 1 : before.demo.move_ticks + 1);
  if (ticks > 0) {
    claims.hold(has_bead(after, after.move.bead), "the hand has no move")
        .equal("where the hand set out", after.demo.hand_from,
               ticks == 1 ? before.demo.hand : before.demo.hand_from)
        .equal("the hand", after.demo.hand,
               ticks <= demo_fly_ticks
                   ? lerp(after.demo.hand_from, after.move.from, eased(0, demo_fly_ticks))
                   : lerp(after.move.from, after.move.to, eased(demo_fly_ticks, let_go)));
  }
  claims.equal("the held bead", after.held, drags ? after.move.bead : no_bead);
  return drags && has_bead(after, after.held)
             ? claims.equal("the dragged bead", after.beads[after.held], after.demo.hand)
             : claims;
}

void declare_restart_and_inputs(Checks& checks) {
  restart_rule(
      checks, "a-new-round-keeps-only-the-best",
      [](const World&, const State& before, const State& after) {
        return round_began(before, after);
      },
      [](const World& world, const State& after) { return start(world, after.seed); },
      {.keeps = {"best"},
       .resets = {"state",       "score", "knot",   "crossings", "beads",           "phase",
                  "phase_ticks", "clock", "lowest", "records",   "selected",        "held",
                  "grip",        "move",  "homing", "loose",     "bonus",           "knots_tied",
                  "hints",       "grabs", "age",    "seed",      "next_round_seed", "demo"},
       .varies = {"starting_key", "muted", "heard_input"}});
  const std::vector<std::string> anywhere{"muted", "heard_input", "starting_key"};
  const auto is_waiting = [](const World&, const State& state) {
    return state.state == Mode::play && state.phase != Phase::solving;
  };
  input_rule(checks, "input-in-a-pause-only-mutes", is_waiting,
             {{.any_key = true, .pointer = true, .changes = anywhere}});
  const auto is_muting = [](const World&, const State&, const pp::Input& input) {
    return std::ranges::all_of(input.events(), [](const Event& event) {
      return event.kind <= Event::Kind::key_up && muting_keys.has(event.key);
    });
  };
  checks.input_rule("mute-only-mutes", is_muting,
                    pp::changes_only({{.keys = muting_keys, .changes = anywhere}}));
}

}  // namespace

void declare_laws(Checks& checks) {
  checks.step_rule("presses-mute-or-begin", presses_mute_or_begin);
  checks.step_rule("an-event-does-its-job", an_event_does_its_job);
  checks.step_rule("only-hands-move-beads", only_hands_move_beads);
  checks.step_rule("hints-help", hints_help);
  checks.invariant("glides-arrive", glides_arrive);
  checks.invariant("knots-are-counted", knots_are_counted);
  checks.invariant("the-tie-runs-its-course", the_tie_runs_its_course);
  checks.invariant("demo-hand-plays-the-hints", demo_hand_plays_the_hints);
  declare_restart_and_inputs(checks);
  earned_rule(checks, "best-is-never-lost",
              [](const World&, const State& state) { return state.best; });
  checks.ending("the-end-of-the-round", 90,
                [](const World&, const State& state) { return state.state != Mode::play; });
}

}  // namespace knot
