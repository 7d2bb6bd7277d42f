#include "view/sound.hpp"

namespace candle {
namespace {

using pp::Voice;
using pp::Wave;
using FilterKind = pp::Filter::Kind;

constexpr double master_gain = 0.5;

constexpr Voice tell_voice{.wave = Wave::sawtooth,
                           .hz = 90,
                           .end_hz = 60,
                           .seconds = 0.25,
                           .gain = 0.35,
                           .filter = {.kind = FilterKind::low_pass, .hz = 500}};
constexpr Voice blink_voice{.wave = Wave::noise,
                            .seconds = 0.03,
                            .gain = 0.15,
                            .filter = {.kind = FilterKind::high_pass, .hz = 2000}};
constexpr Voice out_voice{.wave = Wave::noise,
                          .seconds = 0.35,
                          .gain = 0.9,
                          .filter = {.kind = FilterKind::low_pass, .hz = 800, .end_hz = 200}};
constexpr Voice start_voice{.wave = Wave::sine, .hz = 660, .seconds = 0.4, .gain = 0.15};

Voice wind_voice(const State& state) {
  return {.wave = Wave::noise,
          .seconds = 2,
          .gain = state.blowing ? 0.4 * state.gust.strength * (1 - 0.6 * state.shield) : 0,
          .attack_seconds = 0.1,
          .filter = {.kind = FilterKind::band_pass, .hz = 600, .q = 0.8}};
}

int gusts_told(const State& state) {
  return state.next_gust.number - (state.next_gust.told ? 0 : 1);
}

}  // namespace

void sound(const World& /*world*/, const State& before, const State& after, pp::Cues& cues) {
  if (after.muted || after.paused || !after.heard_input) {
    cues.master_gain = 0;
    return;
  }
  cues.master_gain = master_gain;
  cues.loop("wind", wind_voice(after));
  if (after.state == Mode::play && before.state != Mode::play) {
    cues.play("start", start_voice);
  }
  if (gusts_told(after) > gusts_told(before)) {
    cues.play("tell", tell_voice);
  }
  if (after.blinking && !before.blinking) {
    cues.play("blink", blink_voice);
  }
  if (flame_is_out(after) && !flame_is_out(before)) {
    cues.play("out", out_voice);
  }
}

}  // namespace candle
