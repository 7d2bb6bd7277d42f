#include <csignal>
#include <sstream>
#include <thread>

#include <nlohmann/json.hpp>

#include "harness/support/desktop.hpp"
#include "image/compare.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

using nlohmann::json;

std::vector<std::string> bundled_games() {
  const json listed = json::parse(ScratchProject().run({"list", "--json"}).out);
  std::vector<std::string> names;
  for (const json& game : listed.at("games")) {
    names.push_back(game.at("name"));
  }
  return names;
}

void bring_stages(const Desktop& desktop, const std::string& game) {
  if (const fs::path stages = fs::path("games") / game / "stages";
      fs::exists(source_folder() / stages)) {
    desktop.copy_from_source(stages);
  }
}

json headless_snapshot(const Desktop& desktop, const std::string& tape) {
  const SubprocessResult result = desktop.run({"run", "-"}, tape + "snapshot\n");
  INFO(result.err);
  REQUIRE(result.status == 0);
  return json::parse(result.out);
}

std::string without_input(const std::string& tape) {
  std::istringstream lines(tape);
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    const std::string word = line.substr(0, line.find(' '));
    if (word != "down" && word != "up" && word != "pointer" && word != "checkpoint") {
      kept += line + "\n";
    }
  }
  return kept;
}

int ticks_between(const std::string& tape, const std::string& first, const std::string& last) {
  std::istringstream lines(tape.substr(tape.find(first)));
  int ticks = 0;
  for (std::string line; std::getline(lines, line) && line != last;) {
    ticks += line.starts_with("wait ") ? std::stoi(line.substr(5)) : 0;
  }
  return ticks;
}

/// Opens a walker that stands at its flag, and presses Space until it has its three points.
void score_three_times(Desktop& desktop, const std::string& game) {
  desktop.write("flag.tape", "game " + game + "\nsize 320 180\ndown right\nwait 130\n");
  desktop.play({"flag.tape", "--at", "130", "--record", "played.tape"});
  desktop.act_until({"key", "Return"}, "up right");
  desktop.act_until({"key", "space"}, "up space");
  desktop.act_until({"key", "space"}, "up space");
  desktop.act_until({"keydown", "space"}, "down space");
}

}  // namespace

TEST_CASE("every game is played in a window, and its recording replays to the same hash") {
  const std::string game = GENERATE(from_range(bundled_games()));
  INFO(game);
  Desktop desktop;
  bring_stages(desktop, game);
  desktop.play({game, "--size", "320x180", "--record", "played.tape"});
  desktop.act_until({"key", "Return"}, "up enter");
  desktop.act_until({"key", "space"}, "up space");
  desktop.act_until({"keydown", "Right"}, "down right");
  desktop.act_until({"mousemove", "--window", "WINDOW", "150", "60", "mousedown", "1"}, "down ");
  desktop.act_until({"mousemove", "--window", "WINDOW", "170", "90", "mouseup", "1"}, "up");
  desktop.act_until({"windowsize", "WINDOW", "240", "200"}, "size 240 200");
  desktop.act_until({"keyup", "Right"}, "up right");
  const SubprocessResult& played = desktop.close();
  INFO(played.err);
  REQUIRE(played.status == 0);
  CHECK_THAT(played.err, contains("playing in silence"));

  const std::string tape = desktop.read("played.tape");
  INFO(tape);
  CHECK_THAT(tape, (contains("pointer down 150 60") && contains("pointer move 170 90")) ||
                       contains("down mouse-left"));
  CHECK(headless_snapshot(desktop, tape) == json::parse(played.out));
  CHECK(headless_snapshot(desktop, without_input(tape))["hash"] != json::parse(played.out)["hash"]);
}

TEST_CASE("a window's frame is the offscreen shot of the same tick") {
  const std::string game = GENERATE(from_range(bundled_games()));
  INFO(game);
  Desktop desktop;
  bring_stages(desktop, game);
  desktop.write(
      "scene.tape",
      "game " + game + "\nsize 640 360\nstart\ndown right\nwait 90\nshot at-90\nwait 9\n");
  REQUIRE(desktop.run({"run", "scene.tape", "--out", "."}).status == 0);
  const Image shot = read_png(desktop / "at-90.png");
  const auto shows_shot = [&] {
    return compare_images(desktop.screen(), shot, Tolerance::exact).same;
  };

  desktop.play({"scene.tape", "--at", "89"});
  CHECK_FALSE(shows_shot());
  // One step on, and round the overlays to none.
  desktop.act({"key", "Right", "Tab", "Tab"});
  CHECK_NOTHROW(await("the shot on the screen", shows_shot));
  desktop.act({"key", "Escape"});
  CHECK(json::parse(desktop.player().result().out)["tick"] == 90);
}

TEST_CASE("a night cleared in one window is still cleared in the next") {
  Desktop desktop;
  desktop.write("games/guardians/stages/night-01.toml",
                "format = 1\nname = 'Short'\nmap = 'MFH*E'\n");
  desktop.play({"guardians", "--size", "160x90", "--record", "played.tape"});
  desktop.act_until({"key", "Return"}, "up enter");
  desktop.act_until({"key", "space"}, "up space");
  desktop.act({"keydown", "Right"});
  await("the progress file", [&] { return desktop.has("state/playproof/guardians.progress"); });
  desktop.close();

  desktop.play({"guardians", "--size", "160x90"});
  const json progress = json::parse(desktop.close().out).at("progress");
  CHECK(progress.at("cleared") == 1);
  CHECK(progress.at("beads").at(0) == 1);
}

TEST_CASE("a window's cues reach the audio device") {
  Desktop desktop;
  desktop.play({"knot", "--size", "160x90", "--record", "played.tape"},
               {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", "heard.raw"}});
  const auto has_sounded = [&] {
    return desktop.read("heard.raw").find_first_not_of('\0') != std::string::npos;
  };
  await("the device",
        [&] { return desktop.has("heard.raw") && !desktop.read("heard.raw").empty(); });
  CHECK_FALSE(has_sounded());
  desktop.act_until({"key", "Return"}, "up enter");
  desktop.act_until({"key", "h"}, "up h");
  CHECK_NOTHROW(await("the hint's swish", has_sounded));
  CHECK(desktop.close().status == 0);
}

TEST_CASE("a crash leaves a recording that crashes again") {
  Desktop desktop("broken_games");
  score_three_times(desktop, "crashing");
  CHECK(desktop.player().result().status != 0);
  CHECK_THAT(desktop.player().result().err, contains("recorded in played.tape"));
  CHECK_THAT(desktop.run({"run", "played.tape"}).err, contains("SIGSEGV"));
}

TEST_CASE("a game that is stuck can be closed, and leaves its recording") {
  Desktop desktop("broken_games");
  score_three_times(desktop, "hanging");
  CHECK(desktop.close().status != 0);
  CHECK_THAT(desktop.read("played.tape"), Catch::Matchers::EndsWith("down space\nwait 1\n"));
}

TEST_CASE("the game stands still while its window is hidden") {
  using Clock = std::chrono::steady_clock;
  Desktop desktop("broken_games");
  desktop.play({"healthy", "--size", "320x180", "--record", "played.tape"});
  const Clock::time_point began = Clock::now();
  desktop.act_until({"key", "a"}, "up a");
  desktop.act({"windowunmap", "--sync", "WINDOW"});
  const Clock::time_point hidden = Clock::now();
  std::this_thread::sleep_for(std::chrono::seconds(1));
  const Clock::time_point shown_again = Clock::now();
  desktop.act({"windowmap", "--sync", "WINDOW", "windowfocus", "--sync", "WINDOW"});
  desktop.act_until({"key", "b"}, "up b");

  // A busy machine takes fewer steps and never more, but for a frame's catch-up at each change.
  const std::chrono::duration<double> seen = (hidden - began) + (Clock::now() - shown_again);
  CHECK(ticks_between(desktop.recording(), "up a", "down b") <= (seen.count() + 0.4) * 120);
}

TEST_CASE("the language follows the locale unless one is asked for") {
  Desktop desktop("broken_games");
  const bool asked = GENERATE(false, true);
  std::vector<std::string> arguments{"healthy", "--size", "320x180", "--record", "played.tape"};
  if (asked) {
    arguments.emplace_back("--lang=en");
  }
  desktop.play(arguments, {{"LC_ALL", "ko_KR.UTF-8"}});
  desktop.act_until({"key", "a"}, "up a");
  CHECK((desktop.recording().find("lang ko") == std::string::npos) == asked);
}

TEST_CASE("with no display, play says so and exits 3, and other commands work") {
  const ScratchProject project;
  project.write("old.tape", "game knot\nshot knot\n");
  const auto run_blind = [&](std::vector<std::string> words) {
    words.insert(words.begin(), built_program("playproof"));
    return run_subprocess({.words = words,
                           .folder = project.path(),
                           .environment = {{"DISPLAY", ""},
                                           {"WAYLAND_DISPLAY", ""},
                                           {"SDL_VIDEODRIVER", ""},
                                           {"XDG_RUNTIME_DIR", project.path()}}});
  };
  const SubprocessResult refused = run_blind({"play", "knot", "--record", "old.tape"});
  CHECK(refused.status == 3);
  CHECK_THAT(refused.err, contains("no display"));
  CHECK_FALSE(project.has("old.tape.partial"));
  CHECK(run_blind({"run", "old.tape", "--out", "."}).status == 0);
  CHECK(project.has("knot.png"));
  CHECK(run_blind({"list"}).status == 0);
}

TEST_CASE("play refuses bad arguments by name before it opens a window") {
  const ScratchProject project;
  project.write("bad.tape", "game knot\nwiat 3\n");
  const auto refusal = [&](std::vector<std::string> words) {
    words.insert(words.begin(), "play");
    const SubprocessResult result = project.run(words);
    CHECK(result.status == 2);
    return result.err;
  };
  CHECK_THAT(refusal({"knott"}), contains("did you mean \"knot\""));
  CHECK_THAT(refusal({"bad.tape"}), contains("bad.tape:2"));
  CHECK_THAT(refusal({"knot", "--lang", "fr"}), contains("--lang"));
  CHECK_THAT(refusal({"knot", "--size", "big"}), contains("WIDTHxHEIGHT"));
  CHECK_THAT(refusal({"knot", "--at", "3"}), contains("--at is for a tape"));
  CHECK_THAT(refusal({"bad.tape", "--seed", "3"}), contains("a tape chooses its own"));
  CHECK_THAT(refusal({"knot", "--record", "."}), contains("cannot record"));
}

}  // namespace playproof
