// What a press does on each screen, and what outlasts a run.
#include "playproof/rules.hpp"

#include "checks/checks.hpp"
#include "sim/controls.hpp"
#include "sim/floors.hpp"
#include "sim/step.hpp"

namespace bonemaze {
namespace {

using pp::Claims;
using pp::Key;

bool is_touched(const pp::Input& input, const Button& button) {
  return std::ranges::any_of(input.events(), [&](const pp::Event& event) {
    return event.kind == pp::Event::Kind::pointer_down &&
           distance(event.at, button.centre) <= 1.25 * button.radius;
  });
}

/// The roll is in the bottom right corner with the skill beside it, and the pause at the top right.
void buttons_keep_to_their_corners(const World& /*world*/, pp::Findings& findings) {
  Claims claims;
  for (const auto& [window, inset, beside] :
       {std::tuple(pp::Window{640, 360}, Vec2{36, 48}, Vec2{0, 74.4}),
        {{360, 640}, {52, 56}, {83.2, 0}}}) {
    claims.equal("the roll's button", roll_button(window).centre, window.size() - inset)
        .equal("the skill's", skill_button(window).centre, window.size() - inset - beside)
        .equal("the pause's", pause_button(window).centre(), Vec2{window.width - 22.0, 22});
    const Vec2 first = hero_card(window, HeroKind::knight).centre;
    const Vec2 last = hero_card(window, numbered<HeroKind>(count_of<HeroKind> - 1)).centre;
    claims.equal("the cards' middle", (first.x + last.x) / 2, window.centre().x)
        .hold(first.y > window.centre().y && first.x + first.y < last.x + last.y,
              "the cards do not lie in order below the hero");
  }
  if (const pp::Problem problem = claims) {
    findings.add(*problem);
  }
}

pp::Problem misread_control(const State& before, const State& after, const pp::Input& input) {
  const Intent intent = read_intent(input, after.stick);
  const pp::Window window = input.window();
  const Vec2 keys = pp::steering(input);
  Claims claims;
  claims
      .equal("asking to roll", intent.roll,
             input.pressed({Key::space, Key::pad_a}) || is_touched(input, roll_button(window)))
      .equal("asking for the skill", intent.skill,
             input.pressed({Key::e, Key::pad_x}) || is_touched(input, skill_button(window)))
      .equal("confirming", intent.confirm,
             input.pressed({Key::enter, Key::space, Key::e, Key::pad_a}))
      .equal("going back", intent.back, input.pressed({Key::escape, Key::pad_b}));
  const bool backward = input.pressed(pp::left_keys) || input.pressed(pp::up_keys);
  const bool forward = input.pressed(pp::right_keys) || input.pressed(pp::down_keys);
  if (!backward || !forward) {
    claims.equal("browsing", intent.browse, (forward ? 1 : 0) - (backward ? 1 : 0));
  }
  if (keys != Vec2{} || input.pointers().empty()) {
    return claims.equal("the steering", intent.steer, normalized(keys));
  }
  const pp::Pointer& finger = input.pointers()[0];
  const auto began_on = [&](const Button& button) {
    return distance(finger.pressed_at, button.centre) <= 1.25 * button.radius;
  };
  if (input.pointers().size() == 1 && before.screen == Screen::play) {
    const bool steers = !began_on(roll_button(window)) && !began_on(skill_button(window));
    const bool is_new = !before.stick.is_held || before.stick.pressed_at != finger.pressed_at;
    const Vec2 drag =
        (finger.at - (is_new ? finger.pressed_at : before.stick.base)) / interface_unit(window);
    claims
        .equal("the steering", intent.steer,
               steers && length(drag) > 4 ? drag / std::max(24.0, length(drag)) : Vec2{})
        .within("the stick's reach",
                distance(after.stick.base, after.stick.at) / interface_unit(window), 0, 24.001);
  }
  return claims;
}

Screen screen_after_play(const State& after) {
  if (after.hero.action == Action::dead && after.hero.ticks == after.hero.length) {
    return Screen::result;
  }
  return is_last_room(after) && after.doors_open && after.clear_ticks >= ticks(1.5)
             ? Screen::victory
             : Screen::play;
}

void claim_choice(Claims& claims, const State& before, const State& after, const Intent& intent,
                  bool sets_out) {
  claims
      .equal("the choice", after.choice,
             intent.card.value_or(
                 numbered<HeroKind>((static_cast<int>(before.choice) + intent.browse + 4) % 4)))
      .hold(!sets_out || (after.hero.kind == after.choice && after.seed == before.next_seed &&
                          after.next_seed == before.next_seed + 1),
            "the run has another hero or seed than was due");
}

void claim_progress(Claims& claims, const State& before, const State& after) {
  const SavedRun& run = after.progress.run;
  const bool goes_on = after.screen == Screen::play && after.hp > 0;
  claims.equal("the clock", after.clock, before.clock + 1)
      .equal("the best score", after.best,
             std::max({before.best, before.progress.best, after.score}))
      .equal("the best that is saved", after.progress.best, after.best)
      .equal("whether a run is saved", run.exists, goes_on)
      .hold(
          !goes_on || (run.seed == after.seed && run.floor == after.floor &&
                       run.room == after.room && run.hp == after.hp && run.relics == after.relics),
          "the saved run is not this one");
}

pp::Problem screens_follow_presses(const World& /*world*/, const State& before, const State& after,
                                   const pp::Input& input) {
  if (pp::Problem problem = misread_control(before, after, input)) {
    return problem;
  }
  const Intent intent = read_intent(input, after.stick);
  Claims claims;
  Screen screen = before.screen;
  if (before.screen == Screen::heroes) {
    const bool sets_out = intent.confirm || intent.card == before.choice;
    const Screen otherwise = intent.back ? Screen::title : Screen::heroes;
    screen = sets_out ? Screen::play : otherwise;
    claim_choice(claims, before, after, intent, sets_out);
  } else if (before.screen == Screen::play) {
    screen = screen_after_play(after);
    claim_progress(claims, before, after);
  } else if (intent.any &&
             (before.screen == Screen::title || before.screen_ticks + 1 >= result_lock_ticks)) {
    screen = Screen::heroes;
  } else if (before.screen == Screen::title && after.seed != before.seed) {
    claims.equal("the next demo's hero", after.hero.kind, (index_of(before.hero.kind) + 1) % 4)
        .equal("its seed", after.seed, before.seed + 1U);
  }
  const Mode otherwise = screen == Screen::play ? Mode::play : Mode::over;
  return claims.equal("the screen", after.screen, screen)
      .equal("its time", after.screen_ticks, screen == before.screen ? before.screen_ticks + 1 : 0)
      .hold(screen == before.screen ||
                after.state == (screen <= Screen::heroes ? Mode::demo : otherwise),
            "the mode does not go with the screen")
      .equal("muted", after.muted, before.muted != intent.toggles_sound);
}

}  // namespace

void declare_screen_laws(Checks& checks) {
  checks.tuning_rule("buttons-keep-to-their-corners", buttons_keep_to_their_corners);
  checks.step_rule("screens-follow-presses", screens_follow_presses);
  restart_rule(
      checks, "a-run-begins-afresh",
      [](const World&, const State& before, const State& after) {
        return before.screen == Screen::heroes && after.screen == Screen::play;
      },
      [](const World& world, const State& after) {
        State fresh = init({world.tuning, after.choice}, after.seed);
        fresh.state = Mode::play;
        fresh.screen = Screen::play;
        ++fresh.next_seed;
        return fresh;
      },
      {.keeps = {"best", "progress"},
       .resets = {"state",      "screen",      "choice",    "paused",      "god",
                  "score",      "seed",        "next_seed", "clock",       "screen_ticks",
                  "room_ticks", "clear_ticks", "floor",     "room",        "reward",
                  "layout",     "doors_open",  "doors",     "left",        "path",
                  "waves_left", "wave_wait",   "hp",        "max_hp",      "gold",
                  "kills",      "relics",      "hero",      "rng",         "last_id",
                  "enemies",    "threats",     "bolts",     "coins",       "prizes",
                  "marks",      "culprit",     "stick",     "pause_option"},
       .varies = {"muted", "tap_guard"}});
  const pp::InputEffect mute{.keys = {Key::m}, .changes = {"muted"}};
  input_rule(checks, "a-fresh-result-ignores-input",
             [](const World&, const State& state) {
               return state.screen >= Screen::result && state.screen_ticks + 1 < result_lock_ticks;
             },
             {mute});
  earned_rule(checks, "best-is-never-lost",
              [](const World&, const State& state) { return state.best; });
  checks.ending("the-run-ends-or-the-room-opens", 600, [](const World&, const State& state) {
    return state.screen != Screen::play || state.doors_open || state.god;
  });
}

}  // namespace bonemaze
