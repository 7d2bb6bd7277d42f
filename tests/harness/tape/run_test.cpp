#include "playproof/words.hpp"

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

SubprocessResult run_file(const std::string& tape, const std::string& program = "playproof") {
  const ScratchProject project(program, "[limits]\nhang_seconds = 0.3\n");
  project.write("a.tape", tape);
  return project.run({"run", "a.tape"});
}

std::vector<std::string> lines_in(std::string_view text) {
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  return {lines.begin(), lines.end()};
}

TEST_CASE("a mistyped tape gives file, line, cause and the nearest name, with status 2") {
  const auto [line, message] = GENERATE(table<std::string, std::string>({
      {"wiat 3", R"(unknown command "wiat"; did you mean "wait"?)"},
      {"down spcae", R"(unknown key "spcae"; did you mean "space"?)"},
      {"expect lief > 3", R"(did you mean "life"?)"},
      {"expect state == paly", R"(did you mean "play"?)"},
      {"cheat lfe 3", R"(did you mean "life"?)"},
      {"cheat life", "write: cheat life AMOUNT"},
      {"cheat life 900", "from 0 to 100"},
      {"load nowhere", "unknown bookmark"},
      {"touch maybe", "one of: on, off"},
      {"seed 3", "before"},
      {"wait -1", "-1"},
      {"wait 100000001", "100 M ticks"},
      {"until life < 3", "within"},
      {"size 16385 10", "16384"},
      {"size 16000 16000", "100 M pixels"},
      {"shot ../escape", "stays in its folder"},
      {"axis left_x 2", "from -1 to 1"},
      {"down \"space", "quote"},
      {"playproof 2", "newer playproof"},
  }));
  const SubprocessResult result = run_file("game candle\nstart\n" + line + "\n");
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("a.tape:3: "));
  CHECK_THAT(result.err, contains(message));
}

TEST_CASE("a mistyped set-up names its own line") {
  CHECK_THAT(run_file("game candel\n").err,
             contains(R"(a.tape:1: unknown game "candel"; did you mean "candle"?)"));
  CHECK_THAT(run_file("game candle\ntune DRIAN 1\nstart\n").err,
             contains("a.tape:2: unknown tunable"));
}

TEST_CASE("a failed expectation says what was expected and what happened, with status 1") {
  const SubprocessResult result =
      run_file("game candle\nstart\nwait 5s\nexpect life > 99\nsnapshot\n");
  CHECK(result.status == 1);
  CHECK_THAT(result.err, contains("a.tape:4: expected life > 99, but life is 6"));
  CHECK(result.out.empty());
  CHECK_THAT(run_file("game candle\nuntil state == over within 1s\n").err,
             contains("within 120 ticks"));
}

TEST_CASE("set, cheat and tune change the game, and the camera does not") {
  const SubprocessResult result = run_file(
      "game candle\ntune WALK_SPEED 3.2\nstart\nwait 1s\nexpect distance > 3.19\n"
      "cheat life 20\nexpect life == 20\nset distance 7\nexpect distance == 7\n"
      "snapshot\ncamera 10 10 2\ncamera 0 1 2 3 4 5\ncamera reset\nsnapshot\n");
  CHECK(result.status == 0);
  const std::vector<std::string> lines = lines_in(result.out);
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].starts_with(R"({"tick":120,"state":"play","score":3,"hash":")"));
  CHECK(lines[0] == lines[1]);
}

TEST_CASE("a bookmark restores the state, the tick and what is held") {
  const std::vector<std::string> lines =
      lines_in(run_file("game aquaris\ndown right\nwait 9\nsave here\nwait 30\nsnapshot\n"
                        "up right\nwait 99\nload here\nwait 30\nsnapshot\n")
                   .out);
  REQUIRE(lines.size() == 2);
  CHECK(lines[0] == lines[1]);
}

TEST_CASE("an index past the live items is false, not bad input") {
  CHECK(run_file("game aquaris\nexpect shots.length == 0\nexpect shots[0].ticks_left >= 0\n")
            .status == 1);
}

TEST_CASE("invariants are checked on every tick of a tape") {
  const SubprocessResult result = run_file("game candle\nstart\nset shield 5\nwait 9\n");
  CHECK(result.status == 1);
  CHECK_THAT(result.err, contains("shield-in-range"));
  CHECK_THAT(result.err, contains("(tick 1)"));
}

TEST_CASE("a pipe answers each command, goes on after trouble and exits with the worst status") {
  const ScratchProject project;
  const SubprocessResult result =
      project.run({"run", "-", "--json"},
                  "game candle\nstart\n# nothing\nwiat 1\nexpect life < 5\nwait 3\nsnapshot\n");
  CHECK(result.status == 2);
  const std::vector<std::string> replies = lines_in(result.out);
  REQUIRE(replies.size() == 6);
  CHECK(replies[2].starts_with(R"({"ok":false,"line":4,"tick":0,"error":)"));
  CHECK(replies[3].starts_with(R"({"ok":false,"line":5,"tick":0,"error":)"));
  CHECK(replies[4] == R"({"ok":true,"line":6,"tick":3})");
  CHECK(replies[5].starts_with(R"({"ok":true,"line":7,"tick":3,"snapshot":{"tick":3,)"));
}

TEST_CASE("a pipe's reply comes before its input ends") {
  const std::string script = R"(coproc "$0" run - --json; echo 'game aquaris' >&"${COPROC[1]}"
read -r -t 20 reply <&"${COPROC[0]}" && echo "$reply")";
  const SubprocessResult result =
      run_subprocess({.words = {"bash", "-c", script, built_program("playproof").string()}});
  CHECK(result.out == "{\"ok\":true,\"line\":1,\"tick\":0}\n");
}

TEST_CASE("what a game prints never lands in JSON") {
  const ScratchProject project("broken_games");
  const SubprocessResult result = project.run({"run", "-", "--json"}, "game faulty\nwait 1\n");
  CHECK(lines_in(result.out).size() == 2);
  CHECK_THAT(result.err, contains("faulty says hello"));
}

TEST_CASE("a crash or hang in a tape gives its line, stack and last good snapshot") {
  const auto [game, cause] = GENERATE(table<std::string, std::string>(
      {{"crashing", "crashed with SIGSEGV"}, {"hanging", "it hung"}}));
  const SubprocessResult result = run_file(
      "game " + game + "\ndown right\nwait 200\ntap space\ntap space\ntap space\n", "broken_games");
  CHECK(result.status == 1);
  CHECK_THAT(result.err, contains("a.tape:6: "));
  CHECK_THAT(result.err, contains(cause));
  CHECK_THAT(result.err, contains(game + "/game.cpp:"));
  CHECK_THAT(result.err, contains(R"({"tick":202,"state":"play","score":2,)"));
}

TEST_CASE("run stops at a given tick, in its own process") {
  const ScratchProject project;
  project.write("a.tape", "game candle\nstart\nwait 500\nexpect life < 0\n");
  const SubprocessResult result = project.run({"run", "a.tape", "--stop-at", "77"});
  CHECK(result.status == 0);
  CHECK(result.out.starts_with(R"({"tick":77,)"));
}

}  // namespace
}  // namespace playproof
