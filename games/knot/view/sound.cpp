#include "view/sound.hpp"

#include "sim/tie.hpp"

namespace knot {
namespace {

using pp::Decay;
using pp::Wave;

/// MIDI notes: E♭4 F4 A♭4 B♭4 C5, and the same an octave up.
constexpr std::array<int, 10> scale{63, 65, 68, 70, 72, 75, 77, 80, 82, 84};
constexpr int e_flat_4 = scale[0];
constexpr int b_flat_4 = scale[3];
constexpr std::array<int, 3> tie_notes{scale[5], scale[7], scale[9]};
constexpr double tie_note_gap_seconds = 0.12;
constexpr double time_out_gap_seconds = 0.25;

void pluck(pp::Cues& cues, std::string_view name, int note, double delay_seconds = 0) {
  pp::Voice voice{.wave = Wave::sine,
                  .hz = pp::note_hz(note),
                  .seconds = 0.4,
                  .gain = 0.45,
                  .delay_seconds = delay_seconds,
                  .decay = Decay::exponential};
  cues.play(name, voice);
  voice.wave = Wave::triangle;
  voice.gain = 0.25;
  cues.play(name, voice);
}

void sound_hands(const State& before, const State& after, pp::Cues& cues) {
  if (after.grabs > before.grabs) {
    cues.play("grab", {.wave = Wave::triangle, .hz = 330, .seconds = 0.06, .gain = 0.5});
  }
  if (after.hints > before.hints) {
    const pp::Filter swish{.kind = pp::Filter::Kind::band_pass, .hz = 900, .end_hz = 2800, .q = 2};
    cues.play("hint", {.wave = Wave::noise,
                       .seconds = 0.2,
                       .gain = 0.6,
                       .attack_seconds = 0.06,
                       .filter = swish});
  }
  if (after.records > before.records) {
    pluck(cues, "lowest", scale[std::clamp<int>(after.records, 1, scale.size()) - 1]);
  }
}

void sound_tie(int ticks, pp::Cues& cues) {
  if (ticks == tie::slide.from) {
    double delay_seconds = 0;
    for (const int note : tie_notes) {
      pluck(cues, "tie", note, delay_seconds);
      delay_seconds += tie_note_gap_seconds;
    }
  } else if (ticks == tie::tighten.from) {
    cues.play("drum", {.wave = Wave::sine, .hz = 90, .end_hz = 50, .seconds = 0.25, .gain = 0.9});
  }
}

}  // namespace

void sound(const World& world, const State& before, const State& after, pp::Cues& cues) {
  if (after.muted || !after.heard_input) {
    cues.master_gain = 0;
    return;
  }
  cues.master_gain = world.tuning.volume;
  sound_hands(before, after, cues);
  if (after.phase == Phase::tie && after.phase_ticks != before.phase_ticks) {
    sound_tie(after.phase_ticks, cues);
  }
  if (after.phase == Phase::time_out && before.phase != Phase::time_out) {
    pluck(cues, "time-out", b_flat_4);
    pluck(cues, "time-out", e_flat_4, time_out_gap_seconds);
  }
}

}  // namespace knot
