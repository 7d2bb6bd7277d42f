#include "player/player.hpp"

#include "broken/walker.hpp"
#include "project/tape_file.hpp"
#include "testing/catch.hpp"
#include "testing/scratch_folder.hpp"

namespace playproof {
namespace {

struct Keepsakes {
  int visits = 0;
};
PLAYPROOF_FIELDS(Keepsakes, visits)

struct CounterState {
  int held_ticks = 0;
  Keepsakes progress;
};
PLAYPROOF_FIELDS(CounterState, held_ticks, progress)

/// Sees only what is held. Each tick of Space is a visit, and there may be at most five.
struct Counter {
  using World = walker::World;
  using State = CounterState;

  static constexpr std::string_view name = "counter";
  static Controls controls() { return {.keys = {Key::right, Key::space}}; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }
  static void step(const World& /*world*/, State& state, const Input& input) {
    state.held_ticks += input.held(Key::right) ? 1 : 0;
    state.progress.visits += input.held(Key::space) ? 1 : 0;
  }
  static void declare_checks(Checks<World, State>& checks) {
    checks.invariant("few-visits", [](const World&, const State& state) -> Problem {
      return state.progress.visits > 5 ? Problem("too many") : Problem();
    });
  }
};

/// The player with no window: the test is its clock and its keyboard.
struct Sitting {
  Sitting(const ScratchFolder& folder, const std::string& tape, PlayerOptions options)
      : project(folder.path(), {{.game = make_game<Counter>()}}),
        recorder(folder / "played.tape"),
        player(project, parse_tape(tape, folder / "shown.tape"), std::move(options), &recorder) {
    player.begin({});
  }

  void press(Key key) {
    player.send(Event::key_down(key));
    player.send(Event::key_up(key));
  }
  void pass(double seconds, int frames_a_second = 60) {
    for (int frame = 0; frame < std::lround(seconds * frames_a_second); ++frame) {
      player.advance(1.0 / frames_a_second);
    }
  }
  std::int64_t tick() { return player.session().tick(); }
  bool shows(const std::string& field) {
    return player.session().snapshot().find(field) != std::string::npos;
  }

  Project project;
  Recorder recorder;
  Player player;
};

std::uint64_t hash_after(const Project& project, const std::string& tape) {
  Interpreter interpreter(project, {});
  REQUIRE_FALSE(play_tape(interpreter, parse_tape(tape, {})).failure);
  CHECK_FALSE(interpreter.diverged_at());
  return interpreter.session().hash();
}

constexpr const char* stroll = "game counter\nwait 20\ndown right\nwait 100\nup right\nwait 240\n";

}  // namespace

TEST_CASE("the world keeps real time down to 10 frames a second, and slows below that") {
  const ScratchFolder folder;
  Sitting sitting(folder, "", {.live = true});
  const int frames_a_second = GENERATE(240, 144, 60, 23, 10, 5);
  sitting.pass(3, frames_a_second);
  CHECK(sitting.tick() == (frames_a_second == 5 ? 180 : 360));
}

TEST_CASE("a long stall is worth a tenth of a second") {
  StepClock clock(120);
  CHECK(clock.steps_due(30) == 12);
  CHECK(clock.steps_due(0) == 0);
  CHECK(clock.steps_due(-1) == 0);
}

TEST_CASE("presses shorter than a frame each count") {
  const ScratchFolder folder;
  Sitting sitting(folder, "", {.live = true});
  sitting.press(Key::right);
  sitting.press(Key::right);
  sitting.player.advance(0.001);
  sitting.pass(0.1, 10);
  CHECK(sitting.shows("\"held_ticks\":2"));
}

TEST_CASE("effects are shed one by one while frames run late, and tried again later") {
  EffectShedder shedder(60);
  const auto run = [&](int frames, double seconds_each) {
    for (int frame = 0; frame < frames; ++frame) {
      shedder.note_frame(seconds_each);
    }
    return shedder.shed();
  };
  CHECK(run(1, 2.0) == 0);
  CHECK(run(60, 1 / 60.0) == 0);
  CHECK(run(11, 0.05) == 1);
  CHECK(run(11, 0.05) == 2);
  CHECK(run(660, 1 / 60.0) == 1);
  CHECK(run(660, 1 / 60.0) == 1);
}

TEST_CASE("a replay pauses, steps both ways and changes speed") {
  const ScratchFolder folder;
  Sitting sitting(folder, stroll, {});
  sitting.pass(0.5);
  CHECK(sitting.tick() == 60);
  sitting.press(Key::space);
  sitting.pass(1);
  CHECK(sitting.tick() == 60);
  sitting.press(Key::left);
  CHECK(sitting.shows("\"held_ticks\":39"));
  sitting.press(Key::right);
  sitting.press(Key::right);
  CHECK(sitting.shows("\"held_ticks\":41"));

  sitting.press(Key::up);
  sitting.press(Key::space);
  sitting.pass(0.5);
  CHECK(sitting.tick() == 181);
  sitting.pass(5);
  CHECK(sitting.player.paused());
  CHECK(sitting.player.session().hash() == hash_after(sitting.project, stroll));
  sitting.press(Key::home);
  CHECK(sitting.tick() == 0);
}

TEST_CASE("a held Space pauses a replay once, and a held arrow goes on stepping") {
  const ScratchFolder folder;
  Sitting sitting(folder, stroll, {});
  for (const Key key : {Key::space, Key::space, Key::right, Key::right, Key::space, Key::space}) {
    sitting.player.send(Event::key_down(key));
  }
  sitting.pass(1);
  CHECK(sitting.player.paused());
  CHECK(sitting.tick() == 2);
}

TEST_CASE("a recording keeps the tapes that it replaces") {
  const ScratchFolder folder;
  folder.write("played.tape", "the first");
  folder.write("played.tape.partial", "one that was cut off");
  Sitting sitting(folder, "", {.live = true});
  sitting.pass(1);
  sitting.player.finish();
  CHECK_THAT(folder.read("played.tape"), contains("wait "));
  CHECK(folder.read("played.tape.1") == "the first");
  CHECK(folder.read("played.tape.partial.1") == "one that was cut off");
}

TEST_CASE("a replay steps back further than it remembers") {
  const ScratchFolder folder;
  Sitting sitting(folder, "down right\nwait 200000\n", {.paused_at = 200000});
  sitting.press(Key::home);
  sitting.press(Key::right);
  CHECK(sitting.shows("\"held_ticks\":1,"));
}

TEST_CASE("the overlay shows the state, and why a tape failed") {
  const ScratchFolder folder;
  Sitting sitting(folder, "down right\nuntil held_ticks == 9 within 7\n", {});
  sitting.pass(1);
  REQUIRE(sitting.player.failure());
  sitting.press(Key::tab);
  DrawList list;
  sitting.player.draw(list);
  std::string words;
  for (const auto& operation : list.drawing().operations) {
    if (const auto* text = std::get_if<Drawing::Text>(&operation.what)) {
      words += text->text + "|";
    }
  }
  CHECK_THAT(words, contains("|held_ticks|7|") && contains("tick 7") && contains("expected"));
}

TEST_CASE("taking over at any tick gives one tape that leads to the same state") {
  const ScratchFolder folder;
  const int at = GENERATE(0, 20, 21, 77, 120, 360);
  Sitting sitting(folder, stroll, {.paused_at = 360});
  for (int tick = 360; tick > at; --tick) {
    sitting.press(Key::left);
  }
  sitting.press(Key::enter);
  REQUIRE(sitting.player.is_live());
  sitting.press(Key::space);
  sitting.pass(6);
  sitting.player.finish();
  CHECK(sitting.tick() == at + 720);
  CHECK(sitting.shows(fmt::format("\"held_ticks\":{},", std::clamp(at - 20, 0, 100))));
  CHECK(hash_after(sitting.project, folder.read("played.tape")) == sitting.player.session().hash());
}

TEST_CASE("the key that takes over reaches the game only when it is pressed again") {
  const ScratchFolder folder;
  Sitting sitting(folder, stroll, {});
  for (int repeat = 0; repeat < 3; ++repeat) {
    sitting.player.send(Event::key_down(Key::enter));
  }
  sitting.pass(0.1);
  CHECK_FALSE(sitting.player.session().input().held(Key::enter));
  sitting.player.send(Event::key_up(Key::enter));
  sitting.player.send(Event::key_down(Key::enter));
  sitting.pass(0.1);
  CHECK(sitting.player.session().input().held(Key::enter));
}

TEST_CASE("a broken invariant closes the window, and is in the recording") {
  const ScratchFolder folder;
  Sitting sitting(folder, "", {.live = true});
  sitting.player.send(Event::key_down(Key::space));
  sitting.pass(1);
  CHECK(sitting.player.wants_to_close());
  sitting.player.finish();
  CHECK_THAT(folder.read("played.tape"), Catch::Matchers::EndsWith("down space\nwait 6\n"));
}

TEST_CASE("progress outlasts the window, and a recording carries what it began with") {
  const ScratchFolder folder;
  const PlayerOptions options{.live = true, .progress_folder = folder / "state"};
  for (const char* expected : {"\"visits\":1", "\"visits\":2"}) {
    Sitting sitting(folder, "", options);
    sitting.press(Key::space);
    sitting.pass(0.1);
    sitting.player.finish();
    CHECK(sitting.shows(expected));
    CHECK(hash_after(sitting.project, folder.read("played.tape")) ==
          sitting.player.session().hash());
  }
  CHECK(folder.read("state/counter.progress") == "playproof-progress 1\nprogress.visits 2\nend\n");
}

TEST_CASE("a damaged progress file is set aside, and a newer one is left alone") {
  const std::string stored = GENERATE("", "\xFF\xFE", "playproof-progress 1\nprogress.visits 2\n",
                                      "playproof-progress 1\nprogress.visits many\nend\n",
                                      "playproof-progress 1\nheld_ticks 2\nend\n",
                                      "playproof-progress 1\nprogress.visits 9\nend\n",
                                      "playproof-progress 2\nnew things\n");
  const ScratchFolder folder;
  folder.write("counter.progress", stored);
  Sitting sitting(folder, "", {.live = true, .progress_folder = folder.path()});
  sitting.press(Key::space);
  sitting.pass(0.1);
  CHECK(sitting.shows("\"visits\":1"));
  const bool newer = stored.starts_with("playproof-progress 2");
  CHECK(folder.read(newer ? "counter.progress" : "counter.progress.damaged-1") == stored);
}

TEST_CASE("progress stays in memory where it cannot be written") {
  const ScratchFolder folder;
  Sitting sitting(folder, "", {.live = true, .progress_folder = folder.write("a-file", "")});
  sitting.press(Key::space);
  sitting.press(Key::space);
  sitting.pass(0.1);
  CHECK(sitting.shows("\"visits\":2"));
}

TEST_CASE("a window merges what another has stored before it writes") {
  const ScratchFolder folder;
  Sitting sitting(folder, "", {.live = true, .progress_folder = folder.path()});
  folder.write("counter.progress", "playproof-progress 1\nprogress.visits 4\nend\n");
  sitting.press(Key::space);
  sitting.pass(0.1);
  sitting.player.finish();
  CHECK_THAT(folder.read("counter.progress"), contains("visits 4"));
  CHECK(hash_after(sitting.project, folder.read("played.tape")) == sitting.player.session().hash());

  folder.write("counter.progress", "playproof-progress 2\n");
  sitting.press(Key::space);
  sitting.pass(0.1);
  CHECK(folder.read("counter.progress") == "playproof-progress 2\n");
}

}  // namespace playproof
