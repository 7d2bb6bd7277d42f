#include "playproof/rng.hpp"

#include "player.hpp"
#include "sim/hint.hpp"
#include "sim/tie.hpp"

namespace knot {
namespace {

bool is_over(const State& state) {
  return state.state == Mode::over;
}

bool is_tying(const State& state) {
  return state.phase == Phase::tie;
}

bool same_beads(const State& a, const State& b) {
  return std::ranges::equal(a.beads, b.beads);
}

/// One step with a drag, a resize and a key, none of them for the sound.
void storm(Play& play, pp::Rng& rng) {
  const pp::Window window{300 + rng.below(900), 300 + rng.below(900)};
  const Vec2 bead = to_pixels(rng.pick(play.state().beads), window);
  play.send(Event::resize(window))
      .send(Event::pointer_down(bead))
      .send(Event::pointer_move(window.centre()))
      .send(Event::pointer_down(hint_button(window).centre, 1))
      .tap(rng.pick(std::array{Key::h, Key::tab, Key::q, Key::left, Key::s}))
      .send(Event::pointer_up())
      .send(Event::pointer_up(1));
}

/// The pitch of each sine that the last step started under this name.
std::vector<long> pitches(const Play& play, std::string_view name) {
  std::vector<long> heard;
  for (const pp::Cues::Cue& cue : play.cues().started) {
    if (cue.name == name && cue.voice.wave == pp::Wave::sine) {
      heard.push_back(std::lround(cue.voice.hz));
    }
  }
  return heard;
}

}  // namespace

TEST_CASE("with no input the round is over after 3912 steps") {
  Play play;
  play.wait(3840);
  CHECK(play.state().phase == Phase::time_out);
  CHECK(play.state().state == Mode::play);
  CHECK(play.until(is_over).tick() == 3912);
  CHECK(play.state().score == 0);
  CHECK(play.state().crossings == 7);
}

TEST_CASE("a hint at every step ties five knots at the known steps and scores") {
  Play play;
  for (const auto& [tick, score] :
       {std::pair{24, 310}, {584, 750}, {1179, 1345}, {1852, 2020}, {2573, 2810}}) {
    const int tied = play.state().knots_tied;
    while (play.state().knots_tied == tied) {
      play.tap(Key::h);
    }
    CHECK(play.tick() == tick);
    CHECK(play.state().score == score);
  }
}

TEST_CASE("the round is over within 4674 steps of the last input") {
  Play play({.seed = GENERATE(range(0U, 8U))});
  play.tap(Key::h).until(is_over);
  CHECK(play.tick() <= 4674);
}

TEST_CASE("a hint glides for 30 steps, costs 3 s and then selects the top-ranked bead") {
  Play play;
  cheat(play, "knot", {"5"});
  play.send(Event::pointer_down(pixel_of(play, 3))).wait(1).tap(GENERATE(Key::enter, Key::space));
  const Move move = play.state().move;
  CHECK(play.state().held == no_bead);
  CHECK(play.state().clock == 31 * 120 - 2);
  CHECK(play.state().beads[move.bead] == lerp(move.from, move.to, pp::ease_out_cubic(1.0 / 30)));
  CHECK(play.wait(28).state().phase == Phase::glide);
  CHECK(play.wait(1).state().beads[move.bead] == move.to);
  CHECK(play.state().selected == top_ranked_bead(play.world().shapes[4].net, play.state().beads));
}

TEST_CASE("a hint leaves a second on the clock, and never adds time") {
  const auto [seconds, ticks] = GENERATE(table<std::string, int>({{"2", 119}, {"0.5", 59}}));
  Play play;
  cheat(play, "clock", {seconds});
  CHECK(click(play, hint_button({}).centre).state().clock == ticks);
  CHECK(play.state().hints == 1);
}

TEST_CASE("homing lasts until the player moves a bead") {
  Play play;
  cheat(play, "knot", {"5"});
  play.set("homing", "true").tap(Key::h);
  const Move move = play.state().move;
  CHECK(move.to == play.world().shapes[4].home[move.bead]);
  play.wait(29);
  CHECK(click(play, pixel_of(play, 2)).tap(Key::tab).state().homing);
  CHECK_FALSE(play.tap(Key::up).state().homing);
}

TEST_CASE("a grabbed bead follows at once, keeps the offset and stays in range") {
  const auto [window, scale] =
      GENERATE(table<pp::Window, double>({{{1280, 720}, 288}, {{390, 844}, 179.4}}));
  Play play({.window = window});
  cheat(play, "knot", {"2"});
  const Vec2 from = play.state().beads[0];
  const Vec2 press = pixel_of(play, 0, window) + Vec2{9, -7};
  play.send(Event::pointer_down(press)).send(Event::pointer_move(press + Vec2{20, 0})).wait(1);
  CHECK(play.state().beads[0].x == about(from.x + 20 / scale, 1e-12));
  CHECK(play.state().beads[0].y == from.y);
  play.send(Event::pointer_move({9000, -9000})).send(Event::pointer_up()).wait(1);
  CHECK(play.send(Event::pointer_move(press)).wait(1).state().beads[0] == Vec2{0.95, -0.85});
}

TEST_CASE("a press grabs within 0.055 S, and one finger at a time") {
  Play play;
  const Vec2 bead = pixel_of(play, 0);
  CHECK(click(play, bead - Vec2{0, 40}).state().grabs == 0);
  CHECK(play.send(Event::pointer_down(bead - Vec2{0, 39}, 1)).wait(1).state().held == 0);
  play.send(Event::pointer_down(pixel_of(play, 1), 2)).send(Event::pointer_move({9, 9}, 2));
  CHECK(play.send(Event::pointer_up(2)).wait(1).state().held == 0);
  CHECK(same_beads(play.state(), Play().state()));
}

TEST_CASE("a bead is tested before the hint button") {
  Play play;
  play.set("beads[0].x", "0").set("beads[0].y", "0.85");
  CHECK(click(play, {640, 640}).state().hints == 0);
  CHECK(play.state().grabs == 1);
  CHECK(click(play, {740, 666}).state().hints == 1);
}

TEST_CASE("zero crossings in mid-drag starts the tie, and only new lows score") {
  Play play;
  const Hint hint = *next_hint(play.world().shapes[0], play.state().beads, false);
  const Vec2 from = pixel_of(play, hint.bead);
  const Vec2 to = to_pixels(hint.to, {});
  play.send(Event::pointer_down(from));
  Vec2 better = from;
  while (play.state().score == 0) {
    better = lerp(better, to, 0.05);
    play.send(Event::pointer_move(better)).wait(1);
  }
  const int earned = 10 * (7 - play.state().crossings);
  CHECK(play.send(Event::pointer_move(from)).wait(1).state().crossings == 7);
  CHECK(play.send(Event::pointer_move(better)).wait(1).state().score == earned);
  play.send(Event::pointer_move(to)).wait(1);
  CHECK(is_tying(play.state()));
  CHECK(play.state().held == no_bead);
  CHECK(play.state().score == 70 + 100 + 5 * 31);
}

TEST_CASE("keys select a bead and move it at 1.25 units a second") {
  Play play({.window = GENERATE(pp::Window{1280, 720}, pp::Window{390, 844})});
  cheat(play, "knot", {"5"});
  play.set("selected", "0");
  CHECK(play.tap(Key::q).state().selected == 16);
  CHECK(play.tap(Key::tab).tap(Key::e).tap(Key::q).state().selected == 0);
  const Vec2 from = play.state().beads[0];
  CHECK(play.hold_only(Key::d).wait(24).state().beads[0].x == about(from.x + 0.25, 1e-9));
  play.hold_only({Key::up, Key::shift}).wait(24).hold_only({});
  CHECK(play.state().beads[0].y == about(from.y - 0.5, 1e-9));
  play.down(Key::left).up(Key::left).wait(2);
  CHECK(play.state().beads[0].x == about(from.x + 0.25 - 1.25 / 120, 1e-9));
}

TEST_CASE("the tie keeps to its timetable") {
  Play play;
  const State solved = start_tie(play).state();
  const Beads& home = play.world().shapes[0].home;
  CHECK(same_beads(play.wait(36).state(), solved));
  CHECK(play.wait(144).state().beads[4].x == about(0.8 * 1.08, 1e-12));
  CHECK(play.wait(28).state().beads[4].x < 0.8);
  CHECK(std::ranges::equal(play.wait(20).state().beads, home));
  CHECK(play.wait(191).state().beads.size() == 8);
  CHECK(std::ranges::equal(play.wait(1).state().beads, play.world().shapes[1].home));
  CHECK(play.wait(71).state().crossings == 12);
  CHECK(play.state().knot == 1);
  CHECK(play.state().clock == solved.clock);
  CHECK(play.wait(1).state().knot == 2);
  CHECK(play.state().clock == 34 * 120);
  CHECK(play.state().score == solved.score);
  CHECK(play.state().beads[0].x == about(0.2493, 0.00005));
}

TEST_CASE("drags, resizes and keys change nothing during a glide, the tie or the time-out") {
  const Phase phase = GENERATE(Phase::glide, Phase::tie, Phase::time_out);
  Play calm;
  Play stormy;
  for (Play* play : {&calm, &stormy}) {
    cheat(*play, "knot", {"4"});
    cheat(*play, "clock", {phase == Phase::time_out ? "0" : "9"});
    if (phase == Phase::tie) {
      cheat(*play, "solve");
    }
    play->tap(phase == Phase::glide ? Key::h : Key::z);
  }
  REQUIRE(calm.state().phase == phase);
  pp::Rng rng{1};
  while (calm.state().phase == phase && !is_over(calm.state())) {
    storm(stormy, rng);
    // A press in the round's last step guards the end screen against its second half.
    stormy.set("tap_guard.x", "0").set("tap_guard.y", "0").set("tap_guard.ticks_left", "0");
    REQUIRE(stormy.hash() == calm.wait(1).hash());
  }
}

TEST_CASE("attract mode ties its first knot within 9 s, then alternates, and never scores") {
  Play play({.start = false});
  CHECK(play.state().crossings == 9);
  CHECK(play.wait(24).state().move.bead == no_bead);
  CHECK(play.wait(1).state().move.bead != no_bead);
  play.until([](const State& state) { return tie_progress(state, tie::tassel) == 1; });
  CHECK(play.seconds() < 9);
  for (const auto& [beads, crossings] : {std::pair{11, 15}, {8, 9}, {11, 12}}) {
    play.until(is_tying).until(std::not_fn(is_tying));
    CHECK(play.state().beads.size() == beads);
    CHECK(play.state().crossings == crossings);
  }
  CHECK(play.state().state == Mode::demo);
  CHECK(play.state().best == 0);
}

TEST_CASE("the input that starts a round does nothing else") {
  const State opening = Play().state();
  Play play({.start = false});
  SECTION("a key") {
    const Key key = GENERATE(Key::h, Key::tab, Key::left, Key::f5);
    play.down(key).wait(10);
  }
  SECTION("a press") {
    play.send(Event::pointer_down(to_pixels(opening.beads[0], {}))).wait(1);
    play.send(Event::pointer_move({640, 360})).wait(9);
  }
  CHECK(play.state().state == Mode::play);
  CHECK(same_beads(play.state(), opening));
  CHECK(play.state().selected == opening.selected);
  CHECK(play.state().clock == opening.clock - 9);
  CHECK_FALSE(same_beads(play.hold_only({}).tap(Key::left).state(), opening));
}

TEST_CASE("a fresh press after the end starts the next seed, and keeps the best score") {
  Play play;
  play.tap(Key::h).down(Key::z).until(is_over).wait(10);
  CHECK(is_over(play.state()));
  play.tap(Key::x);
  CHECK(same_beads(play.state(), Play({.seed = 8}).state()));
  CHECK(play.state().score == 0);
  CHECK(play.state().best == 310);
}

TEST_CASE("M and the sound button toggle the sound and do nothing else") {
  Play play({.start = false});
  CHECK(play.wait(1).cues().master_gain == 0);
  CHECK(play.tap(Key::m).state().muted);
  CHECK(play.cues().master_gain == 0);
  CHECK(click(play, {1233, 47}).cues().master_gain == 0.35);
  CHECK(play.state().state == Mode::demo);
}

TEST_CASE("grabs, hints and new lows are heard, each low a note higher") {
  Play play;
  cheat(play, "knot", {"5"});
  const pp::Voice grab = click(play, pixel_of(play, 0)).cues().started.at(0).voice;
  CHECK(grab.hz == 330);
  CHECK(grab.seconds == 0.06);
  CHECK(play.tap(Key::h).cues().started.at(0).voice.wave == pp::Wave::noise);
  std::vector<long> heard = pitches(play, "lowest");
  while (!is_tying(play.state())) {
    std::ranges::copy(pitches(play.tap(Key::h), "lowest"), std::back_inserter(heard));
  }
  REQUIRE(heard.size() > 10);
  heard.resize(11);
  CHECK(heard == std::vector<long>{311, 349, 415, 466, 523, 622, 698, 831, 932, 1047, 1047});
}

TEST_CASE("the tie and the time-out are heard at their steps") {
  Play play;
  start_tie(play.tap(Key::z));
  CHECK(pitches(play.wait(36), "tie") == std::vector<long>{622, 831, 1047});
  CHECK(play.cues().started.back().voice.delay_seconds == about(0.24, 1e-9));
  CHECK(play.wait(1).cues().started.empty());
  CHECK(pitches(play.wait(143), "drum") == std::vector<long>{90});
  play.until([](const State& state) { return state.phase == Phase::time_out; });
  CHECK(pitches(play, "time-out") == std::vector<long>{466, 311});
}

TEST_CASE("Shift and Tab go backwards, and a resize lets go of a bead where it is") {
  Play play;
  const int selected = play.state().selected;
  CHECK(play.down(Key::shift).tap(Key::tab).state().selected == (selected + 7) % 8);
  play.send(Event::pointer_down(pixel_of(play, 0), 1)).wait(1);
  play.send(Event::resize({720, 1280})).send(Event::pointer_move({9, 9}, 1)).wait(1);
  CHECK(same_beads(play.state(), Play().state()));
}

TEST_CASE("a pause stops the clock, and the next round tells how the last one ended") {
  Play play;
  const int clock = play.state().clock;
  CHECK(play.tap(Key::p).wait(50).tap(Key::m).wait(5).state().clock == clock);
  CHECK(play.tap(Key::escape).wait(5).state().clock == clock - 5);
  cheat(play, "score", {"40"});
  play.until(is_over).tap(Key::z);
  CHECK(play.state().last_round.score == 40);
  CHECK(play.state().last_round.crossings == 7);
}

}  // namespace knot
