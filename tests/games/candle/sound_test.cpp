#include <map>

#include "game.hpp"
#include "sound/soundtrack.hpp"
#include "testing/catch.hpp"
#include "testing/play.hpp"

namespace candle {
namespace {

/// What some seconds of play sound like.
struct Hearing {
  Hearing(pp::Play<Candle>& play, double seconds) {
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
      const pp::Cues cues = play.wait(1).cues();
      track.add_step(cues, ticks_per_second);
      for (const pp::Cues::Cue& cue : cues.started) {
        times[cue.name].push_back(play.seconds());
      }
    }
  }

  /// The root mean square between two times, as a share of full scale.
  double level(double from, double to) const {
    constexpr double rate = 48000;
    const auto part = track.samples().subspan(static_cast<std::size_t>(from * rate),
                                              static_cast<std::size_t>((to - from) * rate));
    double sum = 0;
    for (const double sample : part) {
      sum += sample * sample;
    }
    return std::sqrt(sum / static_cast<double>(part.size())) / 32768;
  }

  pp::Soundtrack track;
  std::map<std::string_view, std::vector<double>> times;
};

}  // namespace

TEST_CASE("the candle is silent until the first input, and while muted") {
  pp::Play<Candle> play({.start = false});
  CHECK(Hearing(play, 4).level(0, 4) == 0);
  play.tap(pp::Key::m).down(pp::Key::space);
  CHECK(Hearing(play, 4).level(0, 4) == 0);
  play.tap(pp::Key::m);
  CHECK(Hearing(play, 4).level(0, 4) > 0.002);
}

TEST_CASE("a round sounds its start, each tell, the wind and the end") {
  pp::Play<Candle> play({.start = false});
  play.down(pp::Key::space).up(pp::Key::space);
  Hearing heard(play, 13);
  CHECK(heard.times["start"].size() == 1);
  REQUIRE(heard.times["tell"].size() == 3);
  CHECK(heard.times["tell"][0] == pp::about(2.5 - 0.9, 0.02));
  REQUIRE(heard.times["out"].size() == 1);
  CHECK(heard.times["out"][0] == pp::about(11.43, 0.03));

  CHECK(heard.level(0, 0.3) > 0.02);
  CHECK(heard.level(0.6, 1.5) == 0);
  CHECK(heard.level(1.6, 1.8) > 0.02);
  CHECK(heard.level(2.8, 3.7) > 0.005);
  CHECK(heard.level(4.8, 5.6) < 0.0001);
  CHECK(heard.level(12.6, 13) < 0.0001);
}

TEST_CASE("a blink is heard as it begins") {
  pp::Play<Candle> play;
  play.tap(pp::Key::space).set("life", "2").until([](const State& state) {
    return state.blinking;
  });
  CHECK(play.cues().started.at(0).name == "blink");
  CHECK(play.wait(1).cues().started.empty());
}

TEST_CASE("the hand muffles the wind to two fifths") {
  const auto wind_level = [](bool shields) {
    pp::Play<Candle> play;
    play.tap(pp::Key::space).hold_only(shields ? pp::Keys{pp::Key::space} : pp::Keys{});
    return Hearing(play, 3.7).level(3, 3.6);
  };
  CHECK(wind_level(true) / wind_level(false) == pp::about(0.4, 0.02));
}

}  // namespace candle
