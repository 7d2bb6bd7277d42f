#include "sim/step.hpp"

#include "playproof/error.hpp"
#include "playproof/pause.hpp"
#include "playproof/words.hpp"

#include "sim/damage.hpp"
#include "sim/drills.hpp"
#include "sim/enemies.hpp"
#include "sim/floors.hpp"
#include "sim/hero.hpp"
#include "sim/loot.hpp"
#include "sim/reflex.hpp"
#include "sim/saved_run.hpp"
#include "sim/threats.hpp"
#include "sim/weapons.hpp"

namespace bonemaze {
namespace {

constexpr int triumph_ticks = ticks(1.5);
constexpr int longest_demo_ticks = ticks(75);

void show(State& state, Mode mode, Screen screen) {
  state.state = mode;
  state.screen = screen;
  state.screen_ticks = 0;
}

/// Sets out afresh, keeping what outlasts a run.
void begin_run(const Tuning& tuning, State& state, HeroKind hero, std::uint32_t seed) {
  const int hp = figures(tuning, hero).hp;
  state = {.state = state.state,
           .screen = state.screen,
           .choice = state.choice,
           .muted = state.muted,
           .best = state.best,
           .seed = seed,
           .next_seed = state.next_seed,
           .screen_ticks = state.screen_ticks,
           .hp = hp,
           .max_hp = hp,
           .hero = {.kind = hero},
           .progress = state.progress};
  enter_floor(tuning, state, 1);
}

void begin_play(const Tuning& tuning, State& state) {
  show(state, Mode::play, Screen::play);
  const std::uint32_t seed = state.next_seed++;
  begin_run(tuning, state, state.choice, seed);
}

/// It waits, paused, for the player to find their bearings.
void resume_play(const Tuning& tuning, State& state) {
  show(state, Mode::play, Screen::play);
  state.choice = state.progress.run.hero;
  begin_run(tuning, state, state.choice, state.progress.run.seed);
  restore_run(tuning, state);
  state.paused = true;
}

void leave_run(const Tuning& tuning, State& state) {
  show(state, Mode::demo, Screen::heroes);
  begin_run(tuning, state, state.choice, state.next_seed);
  state.progress.run = {};
}

void run_dungeon(const Tuning& tuning, State& state, const Intent& intent) {
  ++state.clock;
  if (!state.marks.empty() && state.clock - state.marks[0].born >= mark_ticks) {
    state.marks.erase_if([&](const Mark& mark) { return state.clock - mark.born >= mark_ticks; });
  }
  advance_hero(tuning, state, intent);
  advance_bolts(tuning, state);
  // Settled now, one that has just been killed does not land its blow.
  settle_enemies(tuning, state);
  advance_threats(tuning, state);
  advance_enemies(tuning, state);
  settle_enemies(tuning, state);
  advance_loot(tuning, state);
  advance_room(tuning, state);
}

bool has_died(const State& state) {
  return state.hero.action == Action::dead && state.hero.ticks >= state.hero.length;
}

void run_title(const Tuning& tuning, State& state, const Intent& intent) {
  if (intent.any && state.progress.run.exists) {
    resume_play(tuning, state);
    return;
  }
  if (intent.any) {
    show(state, Mode::demo, Screen::heroes);
    return;
  }
  run_dungeon(tuning, state, reflex(tuning, state));
  // A demo scores nothing.
  state.score = 0;
  if (has_died(state) || state.clock >= longest_demo_ticks) {
    const auto next = static_cast<HeroKind>((index_of(state.hero.kind) + 1) % count_of<HeroKind>);
    begin_run(tuning, state, next, state.seed + 1);
  }
}

void run_choice(const Tuning& tuning, State& state, const Intent& intent) {
  constexpr int count = count_of<HeroKind>;
  // The first press on a card points at it, and the second takes it.
  const bool taken = intent.confirm || intent.card == state.choice;
  const int browsed = (static_cast<int>(state.choice) + intent.browse + count) % count;
  state.choice = intent.card.value_or(static_cast<HeroKind>(browsed));
  if (taken) {
    begin_play(tuning, state);
  } else if (intent.back) {
    show(state, Mode::demo, Screen::title);
  }
}

void run_play(const Tuning& tuning, State& state, const Intent& intent) {
  run_dungeon(tuning, state, intent);
  if (has_died(state)) {
    show(state, Mode::over, Screen::result);
  } else if (is_last_room(state) && state.doors_open && state.clear_ticks >= triumph_ticks) {
    state.score += tuning.victory_score;
    show(state, Mode::over, Screen::victory);
  }
  note_progress(state);
}

/// Gives whether a pause has taken the tick.
bool run_pause(const Tuning& tuning, State& state, const pp::Input& input) {
  const auto [stands_still, chosen] =
      step_pause(state.paused, state.pause_option, input, pause_button(input.window()), 3);
  if (chosen == restart_option) {
    begin_play(tuning, state);
    note_progress(state);
  } else if (chosen == quit_option) {
    leave_run(tuning, state);
  }
  return stands_still;
}

void take_step(const World& world, State& state, const pp::Input& input) {
  const bool plays = state.screen == Screen::play;
  if (plays && (state.paused || !input.events().empty()) && run_pause(world.tuning, state, input)) {
    state.muted = state.muted != read_intent(input, {}).toggles_sound;
    return;
  }
  state.stick = plays && !input.pointers().empty() ? moved_stick(state.stick, input) : Stick{};
  advance(world, state, read_intent(input, state.stick));
}

}  // namespace

std::vector<std::string> stage_names() {
  return spellings<HeroKind>();
}

World make_world(const Tuning& tuning, const pp::StageChoice& stage) {
  const std::string& name = stage.chosen.name;
  for (const HeroKind hero : every<HeroKind>()) {
    if (name.empty() || pp::same_name(name, spelling(hero))) {
      return {tuning, hero};
    }
  }
  throw pp::BadInput(pp::unknown_name("hero", name, stage_names()));
}

State init(const World& world, std::uint32_t seed) {
  State state{.choice = world.hero, .next_seed = seed};
  begin_run(world.tuning, state, world.hero, seed);
  return state;
}

State start(const World& world, std::uint32_t seed) {
  State state{.choice = world.hero, .next_seed = seed};
  begin_play(world.tuning, state);
  set_up_drill(world.tuning, state);
  return state;
}

void advance(const World& world, State& state, const Intent& intent) {
  const Tuning& tuning = world.tuning;
  state.muted = state.muted != intent.toggles_sound;
  ++state.screen_ticks;
  switch (state.screen) {
    case Screen::title:
      run_title(tuning, state, intent);
      break;
    case Screen::heroes:
      run_choice(tuning, state, intent);
      break;
    case Screen::play:
      run_play(tuning, state, intent);
      break;
    case Screen::result:
    case Screen::victory:
      if (intent.any && state.screen_ticks >= result_lock_ticks) {
        leave_run(tuning, state);
      }
      break;
  }
}

void step(const World& world, State& state, const pp::Input& input) {
  guard_against_double_taps(
      state.tap_guard, input, ticks_per_second, [&] { return screen_of(state); },
      [&](const pp::Input& heeded) { take_step(world, state, heeded); });
}

}  // namespace bonemaze
