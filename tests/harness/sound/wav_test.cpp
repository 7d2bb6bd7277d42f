#include <cstring>

#include "harness/support/program.hpp"
#include "listening.hpp"
#include "testing/catch.hpp"

// The bundled games, heard through `run --wav`.
namespace playproof {
namespace {

constexpr double one_tick = 1.0 / 120;

std::vector<std::int16_t> wav_of(const std::string& tape) {
  constexpr std::size_t header_bytes = 44;
  const ScratchProject project;
  project.write("heard.tape", tape);
  const SubprocessResult result = project.run({"run", "heard.tape", "--wav", "heard.wav"});
  INFO(result.err);
  REQUIRE(result.status == 0);
  const std::string bytes = project.read("heard.wav").substr(header_bytes);
  std::vector<std::int16_t> samples(bytes.size() / 2);
  std::memcpy(samples.data(), bytes.data(), bytes.size());
  return samples;
}

void check_note(Samples sound, double at_seconds, double hz) {
  INFO(at_seconds);
  CHECK(pitch_of(between(sound, at_seconds, at_seconds + 0.08)) == about(hz, hz * 0.015));
}

}  // namespace

TEST_CASE("a game is silent before the first input and when muted") {
  const std::string game = std::string("game ") + GENERATE("candle", "knot") + "\n";
  const std::string round = "tap space\nwait 1s\ntap space\nwait 3s\n";
  const auto unheard = wav_of(game + "wait 10s\n");
  CHECK(unheard.size() == 10 * sample_rate);
  CHECK(peak_of(unheard) == 0);
  CHECK(peak_of(wav_of(game + "tap m\n" + round)) == 0);
  CHECK(peak_of(wav_of(game + round)) > 0.05);
}

TEST_CASE("the knot's grab sounds on its tick at 330 Hz, for 60 ms") {
  const auto sound = wav_of("game knot\nstart\nwait 60\npointer down 653 130\nwait 60\n");
  CHECK(onset_seconds(sound) == about(0.5, one_tick / 4));
  check_note(sound, 0.5, 330);
  CHECK(peak_of(between(sound, 0.57, 1)) == 0);
}

TEST_CASE("the knot's tie is three rising notes and a drum") {
  const auto sound = wav_of("game knot\nstart\ntap q\nwait 119\ncheat solve\nwait 3s\n");
  check_note(sound, 1, 311.13);
  check_note(sound, 1.3, 622.25);
  check_note(sound, 1.42, 830.61);
  check_note(sound, 1.54, 1046.5);
  CHECK(onset_seconds(between(sound, 2.2, 3)) == about(0.3, one_tick / 4));
  CHECK(pitch_of(between(sound, 2.5, 2.6)) == about(80, 6));
  CHECK(pitch_of(between(sound, 2.65, 2.75)) == about(58, 6));
}

TEST_CASE("the knot's time-out falls from B flat to E flat") {
  const auto sound = wav_of("game knot\nstart\ntap q\ncheat clock 1\nwait 2s\n");
  CHECK(onset_seconds(sound) == about(1, one_tick / 4));
  check_note(sound, 1, 466.16);
  check_note(sound, 1.25, 311.13);
}

TEST_CASE("busy play at full volume does not clip") {
  std::string tape = GENERATE("game knot\ntune volume 1\n", "game candle\n");
  for (int press = 0; press < 300; ++press) {
    tape += "tap space\nwait 5\n";
  }
  const double peak = peak_of(wav_of(tape));
  CHECK(peak > 0.05);
  CHECK(peak <= loudest_sample + 1e-4);
}

}  // namespace playproof
