// What each press, drag and restart must do.
#include <algorithm>

#include "playproof/rules.hpp"
#include "playproof/search_moves.hpp"

#include "checks/checks.hpp"
#include "sim/controls.hpp"
#include "sim/layout.hpp"
#include "sim/step.hpp"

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

bool presses(const Event& event, pp::Keys keys, const Button& button, pp::Window window) {
  if (event.kind == Event::Kind::pointer_down && event.pointer != pp::mouse_pointer) {
    return finger_sized(pp::Rect::around(button.centre, button.size), window).contains(event.at);
  }
  const double half = (button.size.x - button.size.y) / 2;
  const Vec2 nearest{std::clamp(event.at.x, button.centre.x - half, button.centre.x + half),
                     button.centre.y};
  return event.kind == Event::Kind::key_down ? keys.has(event.key)
                                             : event.kind == Event::Kind::pointer_down &&
                                                   2 * distance(event.at, nearest) <= button.size.y;
}

Problem presses_mute_or_begin(const World& /*world*/, const State& before, const State& after,
                              const pp::Input& input) {
  bool muted = before.muted;
  bool any = false;
  const Event* first = nullptr;
  for (const Event& event : input.events()) {
    const bool is_press = (event.kind == Event::Kind::key_down &&
                           !pp::shortcut_keys.has(event.key) && event.key != Key::pause) ||
                          event.kind == Event::Kind::pointer_down;
    const bool mutes = presses(event, muting_keys, sound_button(input.window()), input.window());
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
  const double reach = std::max(0.055 * window.short_side(), press.pointer > 0 ? 22.0 : 0.0);
  const bool grabs = before.held == no_bead && gap(*nearest) <= reach &&
                     !presses(press, {}, sound_button(window), window);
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
  const bool is_on_bead = event.kind == Event::Kind::pointer_down &&
                          bead_under(before.beads, event.at, window, event.pointer) != no_bead;
  const bool hints = presses(event, hinting_keys, hint_button(window), window) && !is_on_bead;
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
    const int turn =
        backward_keys.has(event.key) || (event.key == Key::tab && input.active(Key::shift))
            ? -1
            : static_cast<int>(forward_keys.has(event.key));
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
    const bool is_resized =
        std::ranges::count(input.events(), Event::Kind::resize, &Event::kind) > 0;
    claims.equal(
        "the held bead", after.held,
        input.pointer(before.grip.pointer) == nullptr || is_resized ? no_bead : before.held);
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

}  // namespace

void declare_input_laws(Checks& checks) {
  checks.step_rule("presses-mute-or-begin", presses_mute_or_begin);
  checks.step_rule("an-event-does-its-job", an_event_does_its_job);
  checks.step_rule("only-hands-move-beads", only_hands_move_beads);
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
                  "hints",       "grabs", "age",    "seed",      "next_round_seed", "demo",
                  "paused"},
       .varies = {"last_round", "tap_guard", "starting_key", "muted", "heard_input"}});
  const std::vector<std::string> anywhere{"muted", "heard_input", "starting_key", "tap_guard"};
  const auto is_waiting = [](const World&, const State& state) {
    return state.state == Mode::play && state.phase != Phase::solving;
  };
  input_rule(checks, "input-in-a-wait-only-mutes", is_waiting,
             {{.any_key = true, .pointer = true, .changes = anywhere}});
  const auto is_muting = [](const World&, const State&, const pp::Input& input) {
    return std::ranges::all_of(input.events(), [](const Event& event) {
      return event.kind <= Event::Kind::key_up && muting_keys.has(event.key);
    });
  };
  checks.input_rule("mute-only-mutes", is_muting,
                    pp::changes_only({{.keys = muting_keys, .changes = anywhere}}));
}

}  // namespace knot
