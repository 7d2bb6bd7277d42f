#include "harness/green/unruly_project.hpp"
#include "unruly/unruly/gl_leaks.hpp"

// A game that leaks, or differs between processes.
namespace playproof {
namespace {

TEST_CASE("a state that depends on a heap address fails") {
  const UnrulyProject project("address");
  CHECK(project.run({"verify", "--layer", "monkey"}).status == 1);
  CHECK_THAT(project.check("determinism/mark").message, contains("in one process and"));
}

TEST_CASE("no GL setting that a game leaves reaches the rest of the frame, or the next") {
  const UnrulyProject project;
  REQUIRE(project.run({"run", "-", "--out", "."}, "size 128 64\nshot clean\n").status == 0);
  for (int leak = 1; leak <= unruly::gl_leak_count; ++leak) {
    CAPTURE(leak);
    const std::string tape =
        "tune gl_leak " + std::to_string(leak) + "\nsize 128 64\nshot a\nshot b\n";
    CHECK(project.run({"run", "-", "--out", "."}, tape).status == 0);
    CHECK((project.read("a.png") == project.read("clean.png")));
    CHECK((project.read("b.png") == project.read("clean.png")));
  }
}

TEST_CASE("a timed campaign checks drawing, however short it is") {
  const UnrulyProject project("cannot-draw");
  CHECK_THAT(project.run({"monkey", "unruly", "--for", "1ms", "--untraced"}).out,
             contains("out of ink"));
}

TEST_CASE("what one scene leaves in a game's statics does not decide another") {
  const UnrulyProject project;
  project.write_stage("attic", "stains");
  project.write_scene("a", "stage attic");
  project.write_scene("b", "stage yard");
  project.approve();
  CHECK((project.read("golden/unruly/a.png") != project.read("golden/unruly/b.png")));
  CHECK(project.run({"verify", "--layer", "golden", "--jobs", "1"}).status == 0);
}

TEST_CASE("a rounding mode that drawing sets does not reach the simulation") {
  const UnrulyProject project("rounds");
  const std::string ending = "wait 1\nsnapshot\n";
  CHECK(project.run({"run", "-"}, "size 64 64\nshot a\n" + ending).out ==
        project.run({"run", "-"}, ending).out);
}

TEST_CASE("whatever a game does, its finding has a tape that replays it") {
  const std::string habit = GENERATE("deaf", "vanishes", "latin");
  const std::string layer = GENERATE("monkey", "reach");
  CAPTURE(habit, layer);
  const UnrulyProject project(habit);
  CHECK(project.run({"verify", "--layer", layer}).status == 1);
  const SubprocessResult replay = project.run({"run", project.checks().front().tape});
  CHECK(replay.status == 1);
  CHECK_THAT(replay.out, contains(": reproduced"));
}

TEST_CASE("a piped game that ends with no last word leaves the dialogue as a tape") {
  const UnrulyProject project("vanishes");
  CHECK(project.run({"run", "-"}, "down right\nwiat 1\nwait 20\n").status == 1);
  CHECK_THAT(project.read("reports/out/crash.tape"),
             contains("game unruly") && contains("down right\nwait 20\n"));
}

TEST_CASE("a driver that was chosen for a graphics card does not reach the shots") {
  const UnrulyProject project;
  project.write_scene("rest");
  project.approve();
  for (const char* command : {"verify", "doctor"}) {
    CHECK(run_subprocess({.words = {built_program("unruly_games"), command},
                          .folder = project.path(),
                          .environment = {{"GALLIUM_DRIVER", "d3d12"}}})
              .status == 0);
  }
}

}  // namespace
}  // namespace playproof
