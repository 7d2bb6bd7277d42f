#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

using Words = std::vector<std::string>;

constexpr const char* users_text = "mine\n";

SubprocessResult run_into(const ScratchProject& project, Words words, const std::string& out) {
  words.insert(words.end(), {"--out", out});
  return project.run(words);
}

const Words structure{"verify", "healthy", "--layer", "structure"};
const Words routes{"verify", "healthy", "--layer", "reach"};
const Words campaign{"monkey", "healthy", "--ticks", "200k", "--untraced"};
constexpr const char* repair = "out/healthy/reach/repairs/flag.tape";

Words any_reporting_command(const ScratchProject& project) {
  run_into(project, structure, "shard");
  run_subprocess({.words = {"sh", "-c",
                            "git init -q && git -c user.name=test -c user.email=test@invalid "
                            "-c commit.gpgsign=false commit -q --allow-empty -m first"},
                  .folder = project.path()});
  return GENERATE(Words(structure), Words(campaign), Words{"merge", "shard"},
                  Words{"golden", "review", "--base", "HEAD"});
}

TEST_CASE("a report does not replace a file that has the name of one of its own") {
  const ScratchProject project("broken_games");
  const Words command = any_reporting_command(project);
  const std::string name = GENERATE("index.html", "report.json", "summary.md", "junit.xml");
  project.write("out/" + name, users_text);
  const SubprocessResult result = run_into(project, command, "out");
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("out/" + name + ": playproof did not write it"));
  CHECK(project.read("out/" + name) == users_text);
  CHECK(all_files_below(project / "out").size() == 1);
}

TEST_CASE("the user's files outlast reports, whether they came before or after the first") {
  const ScratchProject project("broken_games");
  const Words command = any_reporting_command(project);
  const Words names{"notes.txt",
                    "healthy/structure/rules.cpp",
                    "healthy/monkey/my.tape",
                    "healthy/golden/sketch.png",
                    "healthy/campaign/fast.lane",
                    "players/my.game.js"};
  for (const bool came_before : {true, false}) {
    const fs::path out = came_before ? "before" : "after";
    if (!came_before) {
      REQUIRE(run_into(project, command, out).status == 0);
    }
    for (const std::string& name : names) {
      project.write(out / name, users_text);
    }
    CHECK(run_into(project, command, out).status == 0);
    CHECK(run_into(project, command, out).status == 0);
    for (const std::string& name : names) {
      CHECK(project.read(out / name) == users_text);
    }
  }
}

TEST_CASE("old evidence is removed, unless it was edited or is the command's input") {
  const ScratchProject project("broken_games");
  REQUIRE(run_into(project, routes, "out").status == 0);
  SECTION("as it was written") {
    CHECK(run_into(project, structure, "out").status == 0);
    CHECK_FALSE(project.has("out/healthy/reach"));
  }
  SECTION("edited") {
    const std::string edited = project.read(repair) + "# mine\n";
    project.write(repair, edited);
    CHECK(run_into(project, structure, "out").status == 0);
    const SubprocessResult result = run_into(project, routes, "out");
    CHECK(result.status != 0);
    CHECK_THAT(result.out + result.err, contains("it has changed since playproof wrote it"));
    CHECK(project.read(repair) == edited);
  }
  SECTION("an input") {
    run_into(project, {"monkey", "healthy", "--ticks", "1k", "--untraced", "--from", repair},
             "out");
    CHECK(project.has(repair));
  }
}

TEST_CASE("evidence does not replace a file of the user's, nor what a link leads to") {
  const ScratchProject project("broken_games");
  const Words command = GENERATE(Words(routes), Words{"reach", "healthy"});
  project.write("own/reach/repairs/flag.tape", users_text);
  SECTION("in the folder") {
    project.write(repair, users_text);
  }
  SECTION("behind a link to a folder") {
    fs::create_directory(project / "out");
    fs::create_symlink(project / "own", project / "out/healthy");
  }
  SECTION("behind a link to a file") {
    fs::create_directories((project / repair).parent_path());
    fs::create_symlink(project / "own/reach/repairs/flag.tape", project / repair);
  }
  for (int run = 0; run < 2; ++run) {
    const SubprocessResult result = run_into(project, command, "out");
    CHECK(result.status != 0);
    CHECK_THAT(result.out + result.err, contains("flag.tape: playproof did not write it"));
  }
  CHECK(project.read(repair) == users_text);
  CHECK(project.read("own/reach/repairs/flag.tape") == users_text);
}

TEST_CASE("an error withdraws an earlier pass, and nothing of the user's") {
  const ScratchProject project("broken_games");
  REQUIRE(run_into(project, structure, "out").status == 0);
  project.write("out/index.html", users_text);
  const Words command =
      GENERATE(Words{"verify", "nothing"}, Words(structure), Words{"merge", "nowhere"});
  CHECK(run_into(project, command, "out").status == 2);
  CHECK_FALSE(project.has("out/report.json"));
  CHECK_FALSE(project.has("out/summary.md"));
  CHECK(project.read("out/index.html") == users_text);
}

TEST_CASE("a report that has lost its ledger is still known from the user's files") {
  const ScratchProject project("broken_games");
  REQUIRE(run_into(project, routes, "out").status == 0);
  REQUIRE(fs::remove(project / "out/.playproof-written"));
  project.write("out/healthy/reach/my.tape", project.read(repair));
  SECTION("whole") {
    CHECK(run_into(project, structure, "out").status == 0);
    CHECK_FALSE(project.has(repair));
  }
  SECTION("with another page") {
    project.write("out/index.html", users_text);
    CHECK(run_into(project, structure, "out").status == 2);
    CHECK(project.read("out/index.html") == users_text);
  }
  CHECK(project.has("out/healthy/reach/my.tape"));
}

TEST_CASE("a released report's folder takes a new report") {
  const ScratchProject project("broken_games");
  fs::copy(source_folder() / "tests/released/0.1.0/report", project / "out",
           fs::copy_options::recursive);
  project.write("out/healthy/campaign/0.lane", "from a campaign that was stopped");
  CHECK(run_into(project, campaign, "out").status == 0);
  CHECK_THAT(project.read("out/summary.md"), contains("playproof passed"));
}

TEST_CASE("a tape of playproof's that no ledger lists is set aside") {
  const ScratchProject project("broken_games");
  project.write(repair, "playproof 1\ngame healthy\n");
  const SubprocessResult result = run_into(project, {"reach", "healthy"}, "out");
  CHECK(result.status == 0);
  CHECK_THAT(result.err, contains("is kept as"));
  CHECK(project.read(std::string(repair) + ".1") == "playproof 1\ngame healthy\n");
}

}  // namespace
}  // namespace playproof
