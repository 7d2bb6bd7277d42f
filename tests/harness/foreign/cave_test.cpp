#include "adapter.hpp"
#include "harness/support/program.hpp"
#include "image/image.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

constexpr std::string_view short_monkey = "[monkey]\nticks = 60_000\n";

TEST_CASE("a C game passes the gate on nothing but its probes") {
  const ScratchProject project("foreign_games", short_monkey);
  project.write("golden/cave/opening.tape",
                "size 320 200\nwait 1s\nexpect tick == 35\nshot opening\n");
  CHECK(project.run({"golden", "approve"}).status == 0);
  CHECK(project.run({"reach", "cave", "--save"}).status == 0);
  CHECK(project.run({"verify", "cave"}).status == 0);
  CHECK(project.check("win").facts.as<GoalFacts>().verdict == Verdict::reached);
  CHECK(project.check("key-is-taken").status == Status::passed);

  const Image shot = read_png(project / "golden/cave/opening.png");
  CHECK(shot.pixel(40, 20 + 2 * 68)[2] == 0xFF);
  CHECK(shot.pixel(40, 5)[2] == 0);
}

TEST_CASE("when save and load miss some state, the harness says so instead of giving verdicts") {
  const ScratchProject project("foreign_games", short_monkey);
  CHECK(project.run({"verify", "leaky_cave"}).status == 1);
  const CheckResult goal = project.check("win");
  CHECK_THAT(goal.message, contains("save and load miss"));
  CHECK(goal.facts.as<GoalFacts>().verdict != Verdict::exhausted);
  CHECK(goal.facts.as<GoalFacts>().verdict != Verdict::reached);
  CHECK_THAT(project.check("determinism").message, contains("outside its saved state"));
}

TEST_CASE("a foreign game may draw with GL calls of its own") {
  const ScratchProject project("foreign_games");
  CHECK(project.run({"run", "-", "--out", "."}, "game gl_cave\nsize 160 80\nshot gl\n").status ==
        0);
  const Image shot = read_png(project / "gl.png");
  CHECK(shot.pixel(20, 68)[1] == 255);
  CHECK(shot.pixel(40, 68)[1] == 0);
}

TEST_CASE("probes show in snapshots, and change by cheats but not by set") {
  const SubprocessResult result =
      ScratchProject("foreign_games")
          .run({"run", "-"}, "game cave\ncheat key\nsnapshot\nset x 3\n");
  CHECK_THAT(result.out, contains(R"("x":20,"y":68,"room":0,"key":true})"));
  CHECK_THAT(result.err, contains("stdin:4: \"x\" cannot be set"));
}

TEST_CASE("two copies of a game with globals do not disturb each other") {
  const Game game = make_foreign_game(cave::definition());
  const std::unique_ptr<Instance> walker = game.open({}, {});
  walker->init(1);
  const std::unique_ptr<Instance> idler = game.open({}, {});
  idler->init(1);
  Input right;
  right.hold_only(Key::right);
  for (int tick = 0; tick < 10; ++tick) {
    walker->step(right);
    idler->step({});
  }
  CHECK_THAT(to_json(walker->fields()), contains(R"("x":35,)"));
  CHECK_THAT(to_json(idler->fields()), contains(R"("x":20,)"));
}

TEST_CASE("a foreign game that lacks a part is refused by name") {
  ForeignGame partial = cave::definition();
  partial.load = nullptr;
  CHECK_THROWS_WITH(make_foreign_game(partial), "the foreign game \"cave\" lacks its load");
}

}  // namespace
}  // namespace playproof
