// How one screen leads to another, and what lasts.
#include <algorithm>
#include <bit>

#include "playproof/rules.hpp"
#include "playproof/search_moves.hpp"

#include "checks/checks.hpp"
#include "sim/menus.hpp"
#include "sim/night.hpp"

namespace guardians {
namespace {

using pp::Claims;
using pp::Event;
using pp::Problem;

bool is_confirmed(const pp::Input& input) {
  return input.pressed(confirm_keys) ||
         std::ranges::count(input.events(), Event::Kind::pointer_down, &Event::kind) > 0;
}

void claim_lead(const State& before, const State& after, const pp::Input& input, Claims& claims) {
  int led = static_cast<int>(before.controlled);
  for (const Event& event : input.events()) {
    const int turn =
        (next_beast_keys.has(event.key) ? 1 : 0) + (previous_beast_keys.has(event.key) ? 2 : 0);
    const int digit = static_cast<int>(event.key) - static_cast<int>(pp::Key::digit1);
    if (event.kind == Event::Kind::key_down) {
      led = digit >= 0 && digit < 3 ? digit : (led + turn) % 3;
    }
  }
  claims.hold(same_attempt(before, after), "a night is left unasked")
      .equal("the led beast", after.controlled, led);
}

void claim_moving_on(const World& world, const State& before, const State& after,
                     const pp::Input& input, Claims& claims) {
  const int shown = std::min(before.cleared_ticks + 1, cleared_linger_ticks);
  const bool moves_on = world.campaign && (shown == cleared_linger_ticks ||
                                           (shown >= cleared_pause_ticks && is_confirmed(input)));
  claims.equal("whether play moves on", !same_attempt(before, after), moves_on);
  if (!moves_on) {
    claims.equal("the time since the night was cleared", after.cleared_ticks, shown)
        .equal("the led beast", after.controlled, before.controlled);
    return;
  }
  const bool is_last = before.night + 1U >= world.nights.size();
  const bool ends = std::countr_one(before.progress.cleared) >= std::ssize(world.nights) &&
                    (is_last || before.is_first_clear);
  claims.equal("whether the ending plays", after.state == Mode::ending, ends);
  if (!ends && !is_last && world.nights[before.night + 1].flaw.empty()) {
    claims.hold(after.state == Mode::play && after.night == before.night + 1,
                "a night does not lead to the next");
  }
}

Problem commands_are_obeyed(const World& world, const State& before, const State& after,
                            const pp::Input& input) {
  const bool restarts = in_a_night(before) && input.pressed(restart_keys);
  const bool is_new = after.attempt != before.attempt ||
                      (after.state != before.state && after.state != Mode::cleared);
  Claims claims;
  claims.equal("muted", after.muted, before.muted != input.pressed(mute_keys))
      .equal("the screen's ticks", after.ticks, is_new ? 0 : before.ticks + 1);
  if (restarts) {
    claims.equal("the attempt", after.attempt, static_cast<std::uint16_t>(before.attempt + 1))
        .equal("the night", after.night, before.night);
  } else if (before.state == Mode::play) {
    claim_lead(before, after, input, claims);
    claims.equal("looking", after.looking, before.looking != input.pressed(look_keys));
  } else if (before.state == Mode::cleared) {
    claim_moving_on(world, before, after, input, claims);
  }
  return claims;
}

int pointed_at(const World& world, const State& before, const State& after,
               const pp::Input& input) {
  const auto along = [&](pp::Keys less, pp::Keys more, int was, int is) {
    return std::clamp(
        (input.pressed(more) ? 1 : 0) - (input.pressed(less) ? 1 : 0) + (is == was ? 0 : is), -1,
        1);
  };
  const int night =
      before.night + along(pp::left_keys, pp::right_keys, before.stick_x, after.stick_x) +
      nights_per_pass * along(pp::up_keys, pp::down_keys, before.stick_y, after.stick_y);
  return night >= 0 && night < std::ssize(world.nights) ? night : before.night;
}

void claim_picker(const World& world, const State& before, const State& after,
                  const pp::Input& input, Claims& claims) {
  const Event event = input.events().empty() ? Event{} : input.events()[0];
  if (input.events().size() > 1) {
    return;
  }
  int night = pointed_at(world, before, after, input);
  bool picks = input.pressed(confirm_keys);
  for (int each = 0; each < std::ssize(world.nights) && (event.kind == Event::Kind::pointer_down ||
                                                         event.kind == Event::Kind::pointer_move);
       ++each) {
    const auto [centre, slip, pitch] = picker_button(world, each, input.window());
    const double side = event.pointer == pp::mouse_pointer ? slip : pitch;
    if (2 * std::fabs(event.at.x - centre.x) <= side &&
        2 * std::fabs(event.at.y - centre.y) <= side) {
      night = each;
      picks = event.kind == Event::Kind::pointer_down;
      break;
    }
  }
  const bool opens =
      picks && world.nights[std::min<std::size_t>(night, world.nights.size() - 1)].flaw.empty();
  claims.equal("the screen", after.state,
               opens ? Mode::play : (input.pressed(menu_keys) ? Mode::title : Mode::picker));
  if (!opens) {
    const auto tilt = [&](pp::Axis axis) {
      return std::fabs(input.axis(axis)) > 0.6 ? std::copysign(1, input.axis(axis)) : 0;
    };
    claims.equal("the night pointed at", after.night, night)
        .equal("the stick", pp::Vec2{1.0 * after.stick_x, 1.0 * after.stick_y},
               pp::Vec2{tilt(pp::Axis::left_x), tilt(pp::Axis::left_y)});
  }
}

Problem menus_lead_on(const World& world, const State& before, const State& after,
                      const pp::Input& input) {
  Claims claims;
  if (before.state == Mode::title) {
    const bool starts = is_confirmed(input) || input.pressed(pp::Key::pad_start);
    const int uncleared = std::countr_one(before.progress.cleared);
    claims.equal("the screen", after.state, starts ? Mode::picker : Mode::title)
        .equal("the night pointed at", after.night,
               starts ? (uncleared < std::ssize(world.nights) ? uncleared : 0) : before.night);
  } else if (before.state == Mode::ending) {
    claims.equal(
        "the screen", after.state,
        before.ticks + 1 >= cleared_pause_ticks && (is_confirmed(input) || input.pressed(menu_keys))
            ? Mode::picker
            : Mode::ending);
  } else if (before.state == Mode::picker && before.night < world.nights.size()) {
    claim_picker(world, before, after, input, claims);
  }
  return claims;
}

Problem clearing_is_remembered(const World& /*world*/, const State& before, const State& after) {
  if (before.state != Mode::play || after.state != Mode::cleared) {
    return Claims().hold(after.progress == before.progress,
                         "progress has changed with no night cleared");
  }
  Progress due = before.progress;
  due.cleared |= std::uint64_t{1} << after.night;
  due.beads.at(after.night) =
      static_cast<std::uint8_t>(std::max<int>(due.beads.at(after.night), after.score));
  return Claims().hold(after.progress == due,
                       "progress does not hold the night that was cleared, with its most beads");
}

Problem nights_open_as_drawn(const World& world, const State& before, const State& after) {
  if (after.attempt == before.attempt) {
    return {};
  }
  const Stage& stage = stage_of(world, after);
  const auto foot = [](Tile tile) { return pp::Vec2{tile.x + 0.5, tile.y + 1.0}; };
  Claims claims;
  for (const Who who : everyone) {
    const Beast& beast = after.beast(who);
    const Tile start = stage.starts[static_cast<std::size_t>(who)];
    claims.equal("a beast's start", pp::Vec2{beast.x, beast.y}, foot(start))
        .hold(beast.firm == start &&
                  stage.rows[start.y][start.x] == start_glyphs[static_cast<std::size_t>(who)],
              "a beast does not start on its letter")
        .equal("whether it starts on the ground", beast.grounded,
               stage.cell(start.x, start.y + 1).has(Cell::rock | Cell::ledge));
  }
  for (int i = 0; i < std::min<int>(after.stones.size(), static_cast<int>(stage.stones.size()));
       ++i) {
    claims.equal("a stone's start", pp::Vec2{after.stones[i].x, after.stones[i].y},
                 foot(stage.stones[i]));
  }
  return claims.equal("the camera", after.camera, foot(stage.starts[0]))
      .equal("the count of night things", after.prowlers.size(), stage.beats.size())
      .equal("the orb's start", pp::Vec2{after.orb.x, after.orb.y},
             stage.has_orb ? foot(stage.orb) : pp::Vec2{});
}

/// They lie in rows of a pass each, apart from each other and within the window.
void picker_is_a_grid(const World& world, pp::Findings& findings) {
  Claims claims;
  World campaign = world;
  campaign.nights.resize(5 * std::size_t{nights_per_pass});
  for (const pp::Window window : {pp::Window{}, pp::Window{390, 844}}) {
    const PickerButton first = picker_button(campaign, 0, window);
    const PickerButton last = picker_button(campaign, 5 * nights_per_pass - 1, window);
    const double pitch = first.side / 0.84;
    claims
        .equal("the grid's middle", (first.centre + last.centre) / 2,
               pp::Vec2{0.5 * window.width, 0.56 * window.height})
        .equal("its size", last.centre - first.centre, pp::Vec2{nights_per_pass - 1, 4} * pitch)
        .equal("its pitch", pitch,
               std::min(0.8 * window.width / nights_per_pass, 0.72 * window.height / 5));
  }
  if (const Problem problem = claims) {
    findings.add(*problem);
  }
}

void declare_restart_and_inputs(Checks& checks) {
  const auto fresh = [](const World& world, const State& after) {
    State state;
    open_night(world, state, after.night);
    return state;
  };
  restart_rule(checks, "a-night-begins-afresh",
               [](const World&, const State& before, const State& after) {
                 return after.attempt != before.attempt;
               },
               fresh,
               {.keeps = {"progress"},
                .resets = {"state",      "controlled",    "night",      "score",
                           "ticks",      "cleared_ticks", "camera",     "haetae",
                           "fox",        "magpie",        "dash_ticks", "dash_ready",
                           "jump_ticks", "lean_ticks",    "pulling",    "stick_x",
                           "stick_y",    "active",        "open",       "beads",
                           "orb",        "stones",        "prowlers",   "is_first_clear",
                           "paused",     "pause_option",  "looking",    "look_ticks"},
                .varies = {"muted", "attempt", "tap_guard"}});
  const auto on = [](Mode screen) {
    return [screen](const World&, const State& state) { return state.state == screen; };
  };
  const pp::InputEffect mute{.keys = mute_keys, .changes = {"muted"}};
  const pp::Keys arrows =
      joined(joined(pp::left_keys, pp::right_keys), joined(pp::up_keys, pp::down_keys));
  const pp::Keys leaving = joined(confirm_keys, menu_keys);
  const pp::InputEffect to_picker{
      .keys = leaving, .pointer = true, .changes = {"state", "ticks", "night", "tap_guard"}};
  input_rule(checks, "input-on-the-title", on(Mode::title), {mute, to_picker});
  input_rule(checks, "input-on-the-ending", on(Mode::ending), {mute, to_picker});
  input_rule(checks, "input-in-the-picker", on(Mode::picker),
             {mute,
              {.keys = arrows, .stick = true, .changes = {"night", "stick_x", "stick_y"}},
              {.keys = leaving, .pointer = true, .changes = {"*"}}});
  input_rule(checks, "input-on-a-cleared-night", on(Mode::cleared),
             {mute,
              {.keys = joined(joined(leaving, restart_keys), look_keys),
               .pointer = true,
               .changes = {"*"}}});
  const pp::Keys playing =
      joined(joined(arrows, joined(jump_keys, action_keys)),
             joined(joined(next_beast_keys, previous_beast_keys), joined(restart_keys, look_keys)));
  input_rule(checks, "input-in-a-night", on(Mode::play),
             {mute,
              {.keys = joined(playing, {beast_keys[0], beast_keys[1], beast_keys[2]}),
               .pointer = true,
               .stick = true,
               .changes = {"*"}}});
}

}  // namespace

void declare_screen_laws(Checks& checks) {
  keyed_rule(checks, "commands-are-obeyed", commands_are_obeyed);
  keyed_rule(checks, "menus-lead-on", menus_lead_on);
  checks.invariant("clearing-is-remembered", clearing_is_remembered);
  checks.invariant("nights-open-as-drawn", nights_open_as_drawn);
  checks.tuning_rule("picker-is-a-grid", picker_is_a_grid);
  declare_restart_and_inputs(checks);
  // Whether a night can still be won is for the reach layer, which plays far better than chance.
  checks.ending("a-night-from-its-start", 20, [](const World&, const State& state) {
    return state.state == Mode::play && state.ticks == 0;
  });
}

}  // namespace guardians
