#include "program_project.hpp"

namespace playproof {
namespace {

SubprocessResult played(const ProgramProject& project, const std::string& lines) {
  return project.run({"run", project.write("a.tape", "game it\nwait 3\n" + lines + "\n")});
}

const std::string true_of_menagerie = R"(
expect zoo::pen.mood == angry and zoo::pen.mood != zoo::Mood::calm
expect zoo::pen.is_open == 1 and zoo::pen.depth == -3
expect zoo::pen.posts[2] == 9 and zoo::grid[1][0] == 4 and zoo::Pen::count == 1
expect zoo::pen.meals.length == 2 and zoo::pen.meals[1] == 20 and zoo::pen.queue[1] == 6
expect zoo::pen.name == "a name that is too long to lie in place" and zoo::pen.name has "long"
expect zoo::pen.beast->span == 1.5 and zoo::pen.guest->legs == zoo::pen.beast->legs
expect menagerie_annex.cpp:meals == 101 and menagerie.cpp:meals < 10
expect hay == 41
expect rider->x == 0 and ride:laps > 0
down right
until rider->x == 5 within 6)";

TEST_CASE(
    "a path names globals, statics, containers, a library's variables and the loop's locals") {
  const SubprocessResult result = played(ProgramProject("menagerie"), true_of_menagerie);
  INFO(result.err);
  CHECK(result.status == 0);
}

TEST_CASE("debug information is read from a file of its own, and its lack is named") {
  const ProgramProject project("menagerie");
  const auto objcopy = [&](const std::string& words) {
    REQUIRE(run_subprocess({.words = {"sh", "-c", "objcopy " + words}, .folder = project.path()})
                .status == 0);
  };
  fs::copy_file(built_program("program_menagerie"), project / "game");
  fs::copy_file(built_program("libmenagerie.so"), project / "libmenagerie.so");
  project.choose("./game", {});
  objcopy("--only-keep-debug game symbols");
  objcopy("--strip-all game");
  objcopy("--strip-all libmenagerie.so");
  CHECK_THAT(played(project, "expect zoo::pen.depth == -3").err, contains("build it with -g"));
  objcopy("--add-gnu-debuglink symbols game");
  const SubprocessResult result = played(project, "expect zoo::pen.depth == -3 and rider->x == 0");
  INFO(result.err);
  CHECK(result.status == 0);
}

TEST_CASE("set changes a variable, load undoes that, and snapshot prints it") {
  const auto snapshots = ProgramProject("menagerie")
                             .snapshots(
                                 "wait 3\nsave before\nset rider->x 70\nset zoo::pen.depth 6\n"
                                 "set zoo::pen.mood calm\nwait 2\nexpect zoo::pen.is_open == 1\n"
                                 "snapshot rider->x zoo::pen.depth zoo::pen.mood\n"
                                 "load before\nsnapshot rider->x\n");
  CHECK(snapshots.at(0).at("rider->x") == 70);
  CHECK(snapshots.at(0).at("zoo::pen.depth") == 6);
  CHECK(snapshots.at(0).at("zoo::pen.mood") == "calm");
  CHECK(snapshots.at(1).at("rider->x") == 0);
}

TEST_CASE("a path that is wrong or ambiguous is refused with the nearest names") {
  const auto [line, message] = GENERATE(table<std::string, std::string>({
      {"expect ridr->x == 0", R"(did you mean "rider"?)"},
      {"expect zoo::pen.dept == 0", R"(did you mean "depth"?)"},
      {"expect pen.depth == 0", "zoo::pen"},
      {"expect zoo::pen->depth == 0", R"(did you mean "zoo::pen.depth"?)"},
      {"expect meals == 0", "menagerie_annex.cpp:meals"},
      {"expect zoo::pen == 0", "group of members"},
      {"expect zoo::grid[2][0] == 0", "has 2 items"},
      {"expect zoo::pen.mood == angy", R"(did you mean "angry"?)"},
      {"set zoo::pen.depth 16", "16"},
  }));
  const SubprocessResult result = played(ProgramProject("menagerie"), line);
  CAPTURE(line);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("a.tape:3: ") && contains(message));
}

TEST_CASE("what is not there is never read as zero") {
  const std::string path = GENERATE("zoo::pen.nobody->legs", "zoo::pen.wild->legs",
                                    "zoo::pen.meals[2]", "zoo::pen.ticket", "zoo::pen.guest->span");
  const ProgramProject project("menagerie");
  CAPTURE(path);
  CHECK(played(project, "expect " + path + " == 0").status == 1);
  CHECK(played(project, "expect not " + path + " == 0").status == 1);
}

TEST_CASE("an invariant of the settings fails, unless its pointer is null") {
  const ProgramProject project("menagerie", {},
                               "[games.it.invariants]\nnear = \"rider->x < 9\"\n"
                               "unjudged = \"zoo::pen.nobody->legs == 3\"\n");
  CHECK(played(project, "wait 20").status == 0);
  const SubprocessResult result = played(project, "down right\nwait 20");
  CHECK(result.status == 1);
  CHECK_THAT(result.err, contains("rider->x < 9 is false: rider->x is 9"));
}

TEST_CASE("a wrong path in the settings names its line, and a written probe is in snapshots") {
  const ProgramProject wrong("menagerie", {}, "[games.it.goals]\nfar = \"rider->y > 9\"\n");
  const SubprocessResult result = wrong.run({"verify"});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("playproof.toml:6") && contains(R"(unknown member "y")"));
  CHECK(ProgramProject("menagerie", {}, "[games.it.probes]\nhay = \"hay\"\n")
            .after("wait 3")
            .at("hay") == 41);
}

TEST_CASE("a forbidden goal that a program reaches fails the gate") {
  const ProgramProject project("menagerie", {},
                               "reach.ticks = 8000\n[games.it.forbidden]\nfar = \"rider->x > 9\"\n"
                               "never = \"rider->x < 0\"\n");
  CHECK(project.run({"verify", "--layer", "reach", "--deep"}).status == 1);
  CHECK(project.check("far").status == Status::failed);
  CHECK(project.check("never").status == Status::known);
}

}  // namespace
}  // namespace playproof
