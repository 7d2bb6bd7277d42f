#include "sim/step.hpp"

#include "sim/controls.hpp"
#include "sim/demo.hpp"
#include "sim/gusts.hpp"

namespace candle {
namespace {

// Added to the seed, so that blinks and the demo's hand never draw from the stream of sides.
constexpr std::uint32_t blink_stream = 0x51ED270B;
constexpr std::uint32_t demo_stream = 0x2545F491;

/// Lights a new candle, keeping what outlasts a round.
void relight(const Tuning& tuning, State& state, Mode mode, std::uint32_t seed) {
  state = {.state = mode,
           .best = state.best,
           .seed = seed,
           .life = tuning.flame_max,
           .side_rng = {seed},
           .blink_rng = {seed + blink_stream},
           .next_round_seed = state.next_round_seed,
           .demo = {.rng = {seed + demo_stream}},
           .muted = state.muted,
           .heard_input = state.heard_input};
  state.next_gust = first_gust(tuning, state.side_rng);
}

void begin_round(const Tuning& tuning, State& state) {
  relight(tuning, state, Mode::play, state.next_round_seed++);
}

void walk(const Tuning& tuning, State& state, bool held) {
  state.shield = pp::approach(state.shield, held ? 1 : 0, tick_seconds / shield_ramp_seconds);
  state.distance += tick_seconds * pp::lerp(tuning.walk_speed, tuning.shield_speed, state.shield);
  if (state.state == Mode::play) {
    state.score = static_cast<int>(std::clamp(std::floor(state.distance), -1e9, 1e9));
    state.best = std::max(state.best, state.score);
  }
}

void burn(const Tuning& tuning, State& state) {
  const double let_through = 1 - tuning.shield_block * state.shield;
  const double change =
      state.blowing ? -tuning.drain * state.gust.strength * let_through : tuning.recover;
  state.life = std::max(0.0, std::min(state.life + tick_seconds * change, tuning.flame_max));
}

void blink(State& state) {
  const double now = round_seconds(state);
  if (state.life >= blink_below_life) {
    state.next_blink_roll = now + blink_roll_seconds;
  } else if (now >= state.next_blink_roll) {
    state.next_blink_roll += blink_roll_seconds;
    const double weakness = (blink_below_life - state.life) / blink_below_life;
    if (state.blink_rng.chance(blink_chance_at_no_life * weakness)) {
      const double length = state.blink_rng.between(shortest_blink_seconds, longest_blink_seconds);
      state.blink_until = std::max(state.blink_until, now + length);
    }
  }
  state.blinking = now < state.blink_until && !flame_is_out(state);
}

/// The gusts stand still from here on, so that `gust` stays the one that put the flame out.
void go_out(State& state) {
  state.blowing = false;
  state.blinking = false;
  state.shield = pp::approach(state.shield, 0, tick_seconds / shield_ramp_seconds);
  state.out_ticks = std::min(state.out_ticks + 1, going_out_ticks);
}

void carry(const Tuning& tuning, State& state, bool player_holds) {
  ++state.round_ticks;
  if (flame_is_out(state)) {
    go_out(state);
    return;
  }
  advance_gusts(tuning, state);
  walk(tuning, state, state.state == Mode::demo ? demo_holds(state) : player_holds);
  burn(tuning, state);
  blink(state);
}

bool player_holds(State& state, const Intent& intent) {
  state.press_ticks = intent.pressed ? shortest_press_ticks : std::max(0, state.press_ticks - 1);
  return intent.held || state.press_ticks > 0;
}

}  // namespace

State init(const World& world, std::uint32_t seed) {
  State state{.next_round_seed = seed};
  relight(world.tuning, state, Mode::demo, seed);
  return state;
}

State start(const World& world, std::uint32_t seed) {
  State state{.next_round_seed = seed};
  begin_round(world.tuning, state);
  return state;
}

void step(const World& world, State& state, const pp::Input& input) {
  const Intent intent = read_intent(input);
  state.heard_input = state.heard_input || intent.anything;
  state.muted = state.muted != intent.toggles_sound;
  if (state.state == Mode::play && (state.paused || intent.is_interrupted)) {
    state.paused = intent.is_interrupted || !intent.pressed;
    return;
  }
  if (state.state != Mode::play && intent.pressed) {
    begin_round(world.tuning, state);
  }
  if (state.state == Mode::over) {
    return;
  }

  carry(world.tuning, state, player_holds(state, intent));

  const bool gone_out = state.out_ticks >= going_out_ticks;
  if (state.state == Mode::play && gone_out) {
    state.state = Mode::over;
  } else if (state.state == Mode::demo && (gone_out || state.round_ticks >= longest_demo_ticks)) {
    relight(world.tuning, state, Mode::demo, state.seed + 1);
  }
}

}  // namespace candle
