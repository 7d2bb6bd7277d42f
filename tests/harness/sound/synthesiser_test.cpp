#include <limits>

#include "harness/sound/listening.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

constexpr int steps_per_second = 120;

void hold(Soundtrack& track, const Cues& cues, double seconds) {
  for (int i = 0; i < std::lround(seconds * steps_per_second); ++i) {
    track.add_step(cues, steps_per_second);
  }
}

/// A second that begins with this voice.
std::vector<std::int16_t> sound_of(const Voice& voice) {
  Soundtrack track;
  track.add_step(Cues{.started = {{"voice", voice}}}, steps_per_second);
  hold(track, {}, 1 - 1.0 / steps_per_second);
  return {track.samples().begin(), track.samples().end()};
}

TEST_CASE("every pitched wave is in tune") {
  const Wave wave =
      GENERATE(Wave::sine, Wave::triangle, Wave::square, Wave::sawtooth, Wave::plucked_string);
  const double hz = GENERATE(110.0, 1318.5);
  const auto sound = sound_of({.wave = wave, .hz = hz, .seconds = 1});
  CHECK(pitch_of(between(sound, 0.02, 0.17)) == about(hz, hz * 0.005));
}

TEST_CASE("a sawtooth does not alias") {
  const auto sound = sound_of({.wave = Wave::sawtooth, .hz = 4700, .seconds = 1});
  // The tenth harmonic, a tenth as strong as the first, would fold down to 1 kHz.
  CHECK(strength_at(sound, 1000) < strength_at(sound, 4700) / 1000);
}

TEST_CASE("a plucked string loses its overtones before its pitch") {
  const auto sound =
      sound_of({.wave = Wave::plucked_string, .hz = 220, .seconds = 1, .decay = Decay::none});
  const auto kept = [&](double hz) {
    return strength_at(between(sound, 0.8, 0.9), hz) / strength_at(between(sound, 0, 0.1), hz);
  };
  CHECK(kept(220) > 0.6);
  CHECK(kept(6 * 220) < 0.05);
}

TEST_CASE("a pitch sweeps evenly and vibrato bends it both ways") {
  const auto sweep = sound_of({.hz = 800, .end_hz = 200, .seconds = 1, .decay = Decay::none});
  CHECK(pitch_of(between(sweep, 0.48, 0.52)) == about(400, 6));

  const auto bent = sound_of({.hz = 1000, .seconds = 1, .vibrato_depth = 0.05, .vibrato_hz = 1});
  CHECK(pitch_of(between(bent, 0.23, 0.27)) == about(1050, 6));
  CHECK(pitch_of(between(bent, 0.73, 0.77)) == about(950, 6));
}

TEST_CASE("filters pass their band and no other") {
  const auto passed = [](Filter::Kind kind, double hz) {
    const auto sound = sound_of(
        {.hz = hz, .seconds = 1, .gain = 0.5, .decay = Decay::none, .filter = {.kind = kind}});
    return peak_of(between(sound, 0.5, 0.9)) / 0.5;
  };
  CHECK(passed(Filter::Kind::low_pass, 100) == about(1, 0.01));
  CHECK(passed(Filter::Kind::low_pass, 1000) == about(0.707, 0.01));
  CHECK(passed(Filter::Kind::low_pass, 10000) < 0.011);
  CHECK(passed(Filter::Kind::high_pass, 100) < 0.011);
  CHECK(passed(Filter::Kind::high_pass, 10000) == about(1, 0.01));
  CHECK(passed(Filter::Kind::band_pass, 1000) == about(1, 0.01));
  CHECK(passed(Filter::Kind::band_pass, 100) < 0.15);
}

TEST_CASE("an envelope waits, rises, decays and ends") {
  const auto halfway = [](Decay decay) {
    const auto sound =
        sound_of({.hz = 2000, .seconds = 0.4, .gain = 0.8, .delay_seconds = 0.25, .decay = decay});
    CHECK(onset_seconds(sound) == about(0.25, 0.0002));
    CHECK(peak_of(between(sound, 0.25, 0.2505)) < 0.15);
    CHECK(peak_of(sound) == about(0.8, 0.01));
    CHECK(peak_of(between(sound, 0.65, 1)) == 0);
    return peak_of(between(sound, 0.45, 0.46)) / 0.8;
  };
  CHECK(halfway(Decay::none) == about(1, 0.01));
  CHECK(halfway(Decay::linear) == about(0.5, 0.01));
  CHECK(halfway(Decay::exponential) == about(0.032, 0.003));
}

TEST_CASE("a loop follows its gain and fades out when it is left out") {
  Soundtrack track;
  hold(track, {.loops = {{"hum", {.hz = 2000, .gain = 0.4, .attack_seconds = 0.1}}}}, 0.5);
  hold(track, {.loops = {{"hum", {.hz = 2000, .gain = 0.2, .attack_seconds = 0.1}}}}, 0.5);
  hold(track, {}, 0.5);
  const auto level_at = [&](double seconds) {
    return peak_of(between(track.samples(), seconds, seconds + 0.001));
  };
  CHECK(level_at(0.05) == about(0.2, 0.01));
  CHECK(level_at(0.4) == about(0.4, 0.01));
  CHECK(level_at(0.55) == about(0.3, 0.01));
  CHECK(level_at(1.05) == about(0.1, 0.01));
  CHECK(level_at(1.101) == 0);
}

TEST_CASE("looped noise repeats after its length") {
  Soundtrack track;
  hold(track, {.loops = {{"wind", {.wave = Wave::noise, .seconds = 0.25}}}}, 1);
  const Samples stretch = between(track.samples(), 0.1, 0.2);
  CHECK(std::ranges::equal(stretch, between(track.samples(), 0.35, 0.45)));
  CHECK_FALSE(std::ranges::equal(stretch, between(track.samples(), 0.2, 0.3)));
}

TEST_CASE("muting silences voices that are already sounding") {
  Soundtrack track;
  hold(track, {.started = {{"long", {.seconds = 2}}}}, 1.0 / steps_per_second);
  hold(track, {.master_gain = 0}, 0.5);
  hold(track, {}, 0.1);
  CHECK(peak_of(between(track.samples(), 0.015, 0.5)) == 0);
  CHECK(peak_of(between(track.samples(), 0.52, 0.6)) > 0.1);
}

TEST_CASE("a mix far too loud is turned down and not clipped") {
  Soundtrack track;
  hold(track, {.started = std::vector<Cues::Cue>(200, {"loud", {.seconds = 1, .gain = 1}})},
       1.0 / steps_per_second);
  hold(track, {}, 0.5);
  CHECK(peak_of(track.samples()) == about(loudest_sample, 0.001));
  // A clipped sine has a third harmonic a third as strong as itself.
  const Samples steady = between(track.samples(), 0.1, 0.4);
  CHECK(strength_at(steady, 1320) < strength_at(steady, 440) / 100);
}

TEST_CASE("a voice with senseless figures does not spoil the others") {
  const double bad = GENERATE(std::numeric_limits<double>::quiet_NaN(), -1.0, 0.0,
                              std::numeric_limits<double>::infinity());
  const Voice senseless{.wave = Wave::plucked_string,
                        .hz = bad,
                        .end_hz = bad,
                        .seconds = bad,
                        .gain = 0.01,
                        .attack_seconds = bad,
                        .filter = {.kind = Filter::Kind::low_pass, .hz = bad, .q = bad},
                        .vibrato_depth = bad};
  Soundtrack track;
  hold(track, {.started = {{"bad", senseless}, {"good", {.decay = Decay::none}}}},
       1.0 / steps_per_second);
  hold(track, {}, 0.2);
  CHECK(strength_at(between(track.samples(), 0.05, 0.15), 440) == about(0.2, 0.01));
}

TEST_CASE("a WAV file is as long as its steps at any tick rate") {
  Soundtrack track;
  for (int i = 0; i < 70; ++i) {
    track.add_step(Cues{}, 70);
  }
  using namespace std::string_literals;
  const std::string header =
      "RIFF\x24\x77\x01\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\xBB\0\0\0\x77\x01\0\x02\0\x10\0"
      "data\0\x77\x01\0"s;
  CHECK(track.wav().substr(0, 44) == header);
  CHECK(track.wav().size() == 44 + 96000);
}

}  // namespace
}  // namespace playproof
