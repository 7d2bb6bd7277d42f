#include <map>
#include <set>

#include "../../harness/sound/listening.hpp"
#include "sketch.hpp"
#include "view/music.hpp"

namespace guardians {
namespace {

struct Listener {
  Listener(Night& night, double seconds) {
    for (int tick = 0; tick < ticks_in(seconds); ++tick) {
      const pp::Cues cues = night.wait(1).cues();
      track.add_step(cues, ticks_per_second);
      for (const pp::Cues::Cue& cue : cues.started) {
        ticks[cue.name].insert(night.tick());
      }
    }
  }

  double peak() const { return pp::peak_of(track.samples()); }

  pp::Soundtrack track;
  std::map<std::string_view, std::set<int>> ticks;
};

/// The semitones above the tonic that a few minutes of a pass's melody use.
std::set<long> semitones_played(const Pass& pass) {
  std::set<long> semitones;
  pp::Cues cues;
  for (int tick = 0; tick < ticks_in(180); ++tick) {
    play_music(pass, tick, cues);
  }
  for (const auto& [name, voice] : cues.started) {
    if (name == "melody" && voice.wave == pp::Wave::plucked_string) {
      semitones.insert(std::lround(12 * std::log2(voice.hz / pp::note_hz(pass.tonic))) % 12);
    }
  }
  return semitones;
}

}  // namespace

TEST_CASE("each pass is plucked in a pentatonic mode of its own") {
  std::set<std::set<long>> modes;
  for (const Pass& pass : passes) {
    CHECK(semitones_played(pass).size() == 5);
    modes.insert(semitones_played(pass));
  }
  CHECK(modes.size() == passes.size());
  CHECK(semitones_played(passes[0]) == std::set<long>{0, 2, 5, 7, 9});
  CHECK(semitones_played(passes[2]) == std::set<long>{0, 3, 5, 7, 10});
}

TEST_CASE("the game is silent at launch and while muted") {
  const pp::StageSource only{.name = "night-01", .text = sketch({"HFM.E"})};
  Night night({.start = false, .stage = {.chosen = only, .all = {only}}});
  CHECK(Listener(night, 2).peak() == 0);
  CHECK(Listener(night.tap(Key::enter), 2).peak() > 0.03);
  CHECK(Listener(night.tap(Key::m), 2).peak() == 0);
}

TEST_CASE("a bell sounds the tonic on the tick that it is rung") {
  Night night(night_of({"MFH.b.....E"}, "b = {kind = 'bell'}"));
  night.down(Key::right).until([](const State& state) { return state.active != 0; });
  pp::Soundtrack track;
  track.add_step(night.cues(), ticks_per_second);
  for (int tick = 0; tick < 30; ++tick) {
    track.add_step(pp::Cues{}, ticks_per_second);
  }
  CHECK(pp::pitch_of(track.samples()) == about(233.1, 3));
  CHECK_FALSE(Listener(night, 1).ticks.contains("bell"));
}

TEST_CASE("each thing on the fox's way is heard once, and nothing clips") {
  Night night(night_of({"...................", "MHF.z.*.p.b.g.....E"},
                       "z = {kind = 'brazier'}\np = {kind = 'plate'}\nb = {kind = 'bell'}\n"
                       "g = {kind = 'gate', needs = ['b']}"));
  night.down({Key::digit2, Key::right, Key::space});
  Listener heard(night, 4);
  for (const char* name :
       {"switch", "dash", "brazier", "bead", "press", "release", "bell", "gate-opens", "cleared"}) {
    INFO(name);
    CHECK(heard.ticks[name].size() == 1);
  }
  CHECK(heard.peak() < 0.9);
}

TEST_CASE("the wind is heard until Haetae calms it, and a restart makes no noise") {
  Night night(night_of({"MFH.w..E"}, "w = {kind = 'wind'}"));
  CHECK(night.wait(1).cues().loops.at(0).name == "wind");
  walk_to(night, 4);
  CHECK(night.cues().loops.empty());
  CHECK(night.tap(Key::digit2).tap(Key::r).cues().started.empty());
}

}  // namespace guardians
