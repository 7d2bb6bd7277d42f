#include <set>

#include "arena.hpp"
#include "sound/soundtrack.hpp"

namespace bonemaze {
namespace {

std::vector<double> melody_of(const std::string& room) {
  Play play;
  cheat(play, "goto " + room);
  std::vector<double> pitches;
  for (int tick = 0; tick < ticks(4); ++tick) {
    for (const pp::Cues::Cue& cue : play.wait(1).cues().started) {
      if (cue.name == "melody") {
        pitches.push_back(cue.voice.hz);
      }
    }
  }
  return pitches;
}

}  // namespace

TEST_CASE("a run sounds its fights, rewards and ending") {
  const World world;
  State state = start(world, 1);
  std::set<std::string_view> heard;
  while (state.state == Mode::play) {
    state.hp = std::max(state.hp, 60);
    const State before = state;
    advance(world, state, reflex(world.tuning, state));
    pp::Cues cues;
    sound(world, before, state, cues);
    for (const pp::Cues::Cue& cue : cues.started) {
      heard.insert(cue.name);
    }
  }
  for (const char* name :
       {"swing", "blow", "heavy-blow", "warning", "strike", "hurt", "roll", "skill", "death",
        "coin", "buy", "relic", "doors-open", "door", "roar", "victory"}) {
    CAPTURE(name);
    CHECK(heard.contains(name));
  }
}

TEST_CASE("each floor has its own music, and a boss quickens it") {
  CHECK(melody_of("1 1") != melody_of("2 1"));
  CHECK(melody_of("2 1") != melody_of("3 1"));
  CHECK(melody_of("1 7").size() > melody_of("1 1").size() + 3);
}

TEST_CASE("a fight is loud enough and never clips, and M or a pause silences it") {
  Play play;
  cheat(play, "goto 3 2");
  cheat(play, "god");
  pp::Soundtrack track;
  for (int tick = 0; tick < ticks(8); ++tick) {
    track.add_step(play.wait(1).cues(), ticks_per_second);
  }
  CHECK(std::ranges::max(track.samples()) == about(16000, 13000));
  CHECK(play.tap(Key::m).cues().master_gain == 0);
  play.tap(Key::m).tap(Key::escape);
  for (int tick = 0; tick < 40; ++tick) {
    CHECK(play.wait(1).cues().started.empty());
  }
}

}  // namespace bonemaze
