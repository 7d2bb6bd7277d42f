#include "playproof/words.hpp"

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

// Games that have no save and load.
namespace playproof {
namespace {

struct UnsavedProject : ScratchProject {
  UnsavedProject() : ScratchProject("unsaved_games", "[monkey]\nticks = 20_000\n") {}

  SubprocessResult play(const std::string& tape) const { return run({"run", "-"}, tape); }
};

std::string last_line(const std::string& text) {
  return std::string(split(trimmed(text), '\n').back());
}

TEST_CASE("a Box2D game with no save, load or hint passes every layer") {
  const UnsavedProject project;
  CHECK_THAT(project.run({"list", "crates"}).out, contains("by snapshots of its memory"));
  CHECK(project.run({"verify", "crates"}).status == 0);
  CHECK(project.check("exit").facts.as<GoalFacts>().verdict == Verdict::reached);
  CHECK(project.check("fuzz").status == Status::passed);
}

TEST_CASE(
    "a foreign game that quits begins again, and one that exits with a failing status fails") {
  const UnsavedProject project;
  const SubprocessResult played = project.play(
      "game quitter\nstage polite\nstart\ndown right\nwait 5\nsave a\ntap escape\nexpect x == 0\n"
      "wait 2\nexpect x == 2\nload a\nexpect x == 5\n");
  INFO(played.err);
  CHECK(played.status == 0);
  CHECK(project.run({"verify", "quitter", "--layer", "monkey", "--stage", "polite"}).status == 0);
  CHECK(project.run({"verify", "quitter", "--layer", "monkey", "--stage", "rude"}).status == 1);
  CHECK_THAT(project.check("exit/").message, contains("called exit"));
}

TEST_CASE("the same Box2D game fails with its exit walled off") {
  const UnsavedProject project;
  project.write("playproof.toml", "[reach]\nticks = 2_000_000\n");
  CHECK(project.run({"verify", "crates", "--layer", "reach"}).status == 0);
  CHECK(project.run({"verify", "walled_crates", "--layer", "reach"}).status == 1);
  CHECK(project.check("exit").facts.as<GoalFacts>().verdict != Verdict::reached);
}

TEST_CASE(
    "a snapshot holds globals, statics, rand, every kind of allocation and a library's state") {
  const UnsavedProject project;
  CHECK_THAT(project.run({"list", "hoard"}).out, contains("by snapshots of its memory"));
  const std::string opening = "game hoard\ndown right\nwait 10\nup right\n";
  const std::string ending = "down right\nwait 15\nup right\nwait 40\nsnapshot\n";
  const SubprocessResult straight = project.play(opening + ending);
  REQUIRE(straight.status == 0);
  const SubprocessResult back =
      project.play(opening + "save here\ndown left\nwait 3000\nup left\nload here\n" + ending);
  CHECK(back.out == straight.out);
  CHECK_THAT(back.out, contains(R"("room":"vault")"));
}

TEST_CASE("a game with a heap of 20 MB passes the gate") {
  const UnsavedProject project;
  CHECK(project.run({"verify", "hoard"}).status == 0);
  CHECK(project.check("vault").facts.as<GoalFacts>().verdict == Verdict::reached);
}

TEST_CASE("a game whose snapshots fail their test goes back by replay, and gets true verdicts") {
  const UnsavedProject project;
  CHECK_THAT(project.run({"list", "mapped"}).out,
             contains("by replay from the start: after a restore, the probe x was"));
  CHECK(project.run({"verify", "mapped"}).status == 0);
  CHECK(project.check("end").facts.as<GoalFacts>().verdict == Verdict::reached);
  CHECK(project.check("beyond").facts.as<GoalFacts>().verdict == Verdict::exhausted);
}

TEST_CASE("a clock, a file or a thread is named, with the probe that went wrong") {
  const auto [game, thing] =
      GENERATE(std::pair("clock_hoard", "clock"), std::pair("file_hoard", "file"),
               std::pair("thread_hoard", "thread"));
  const UnsavedProject project;
  CHECK(project.run({"verify", game}).status == 1);
  CHECK_THAT(project.check("determinism").message, contains(thing) && contains("sum"));
  CHECK(project.check("vault").status != Status::passed);
}

TEST_CASE("a foreign game has tunables and probes that are names") {
  const UnsavedProject project;
  const SubprocessResult result = project.play(
      "game hoard\ntune stride 10\nexpect room != vault\ndown right\nwait 2\nup right\nexpect room "
      "== vault\n"
      "snapshot\n");
  CHECK(result.status == 0);
  CHECK_THAT(last_line(result.out), contains(R"("x":20)"));
  CHECK_THAT(project.play("game hoard\ntune strid 2\n").err, contains("stride"));
}

TEST_CASE("a crash in a game's shared library is named in C++, and an exception keeps its text") {
  const UnsavedProject project;
  const SubprocessResult crash =
      project.play("game hoard\ntune crash_at 3\ndown right\nwait 9\nup right\n");
  CHECK(crash.status == 1);
  CHECK_THAT(crash.err, contains("hoard::tear_ledger()"));
  CHECK_THAT(project.play("game hoard\ntune throw_at 3\ndown right\nwait 9\nup right\n").err,
             contains("the hoard has a hole at 3"));
}

TEST_CASE("lint does not call a game clean when it had nothing to read") {
  const UnsavedProject project;
  project.write("games/hoard/game.cpp", "");
  CHECK_THAT(project.run({"lint", "hoard"}).out, contains("not checked") && !contains("clean"));
}

TEST_CASE("every room of a precision platformer is cleared with no hint") {
  const UnsavedProject project;
  fs::create_directories(project / "games/peak");
  fs::copy(source_folder() / "tests/foreign/peak/stages", project / "games/peak/stages");
  const SubprocessResult result = project.run({"reach", "peak", "--budget", "20M"});
  INFO(result.out);
  CHECK(result.status == 0);
}

}  // namespace
}  // namespace playproof
