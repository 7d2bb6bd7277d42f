#include "view/music.hpp"

#include "playproof/rng.hpp"

namespace guardians {
namespace {

constexpr std::uint32_t pulses_a_bar = 12;
constexpr std::uint32_t bars_a_phrase = 2;
/// A verse says a phrase, repeats it, answers it and says it again.
constexpr std::array<std::uint32_t, 4> verse_form{0, 0, 1, 0};
/// Four beats of three pulses. A digit is a note of that many pulses.
constexpr std::array<std::string_view, 4> opening_rhythms{"3..2.13..3..", "2.12.13..2.1",
                                                          "3..1112.13..", "12.3..2.13.."};
constexpr std::array<std::string_view, 2> closing_rhythms{"2.12.16.....", "3..1116....."};
/// The janggu: both heads, the low head, the stick.
constexpr std::string_view drum_pattern = "B.sL..L.sL..";

struct Note {
  int degree = 0;
  /// 0 where no note begins.
  int pulses = 0;
};

/// A phrase wanders by small steps, and its last bar comes home to the tonic.
Note note_at(std::uint32_t seed, std::uint32_t pulse) {
  pp::Rng rng{seed};
  const std::string_view opening = rng.pick(opening_rhythms);
  const std::string_view closing = rng.pick(closing_rhythms);
  Note note{.degree = 2 + rng.below(4)};
  for (std::uint32_t i = 0; i <= pulse; ++i) {
    const char mark = (i < pulses_a_bar ? opening : closing)[i % pulses_a_bar];
    note.pulses = mark == '.' ? 0 : mark - '0';
    if (note.pulses == 6) {
      note.degree = note.degree > 2 ? 5 : 0;
    } else if (note.pulses > 0) {
      const int step = rng.pick(std::array{-2, -1, -1, 1, 1, 2});
      note.degree += note.degree + step < 0 || note.degree + step > 7 ? -step : step;
    }
  }
  return note;
}

void play_janggu(char stroke, pp::Cues& cues) {
  if (stroke == 'B' || stroke == 'L') {
    cues.play(
        "janggu",
        {.hz = 105, .end_hz = 70, .seconds = 0.2, .gain = 0.1, .decay = pp::Decay::exponential});
  }
  if (stroke == 'B' || stroke == 's') {
    cues.play("janggu", {.wave = pp::Wave::noise,
                         .seconds = 0.05,
                         .gain = 0.06,
                         .filter = {.kind = pp::Filter::Kind::band_pass, .hz = 1900, .q = 2}});
  }
}

}  // namespace

double degree_hz(const Pass& pass, int degree) {
  const int step = (degree % 5 + 5) % 5;
  const int octave = (degree - step) / 5;
  return pp::note_hz(pass.tonic + 12 * octave + pass.mode[step]);
}

pp::Voice gayageum(double hz, double seconds, double gain, double delay_seconds) {
  return {.wave = pp::Wave::plucked_string,
          .hz = hz,
          .seconds = seconds,
          .gain = gain,
          .delay_seconds = delay_seconds,
          .filter = {.kind = pp::Filter::Kind::low_pass, .hz = 2400}};
}

void play_music(const Pass& pass, std::uint32_t tick, pp::Cues& cues) {
  if (tick % pass.pulse_ticks != 0) {
    return;
  }
  const std::uint32_t pulse = tick / pass.pulse_ticks;
  const std::uint32_t phrase = pulse / (pulses_a_bar * bars_a_phrase);
  const auto verse = static_cast<std::uint32_t>(phrase / verse_form.size());
  const std::uint32_t seed = 1000 * pass.tonic + 2 * verse + verse_form[phrase % verse_form.size()];
  const double pulse_seconds = pass.pulse_ticks * tick_seconds;
  if (const Note note = note_at(seed, pulse % (pulses_a_bar * bars_a_phrase)); note.pulses > 0) {
    pp::Voice voice =
        gayageum(degree_hz(pass, note.degree), note.pulses * pulse_seconds + 0.5, 0.3);
    // Nonghyeon: the left hand shakes a long note.
    voice.vibrato_depth = note.pulses >= 3 ? 0.012 : 0;
    voice.vibrato_hz = 4.5;
    cues.play("melody", voice);
  }
  if (pulse % 6 == 0) {
    cues.play("bass", gayageum(degree_hz(pass, pulse % pulses_a_bar == 0 ? -5 : -2), 1.8, 0.2));
  }
  play_janggu(drum_pattern[pulse % pulses_a_bar], cues);
}

}  // namespace guardians
