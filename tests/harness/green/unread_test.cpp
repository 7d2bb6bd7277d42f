#include "harness/green/unruly_project.hpp"

// Something is not read, and somebody is told.
namespace playproof {
namespace {

TEST_CASE("a file that no check reads fails the gate, with its cause and a way to ignore it") {
  const auto [file, cause] = GENERATE(table<std::string, std::string>({
      {"games/unruly/stages/cellar.txt.bak", "does not end in .txt"},
      {"games/unruly/stages/.cellar.txt", "begins with a dot"},
      {"games/unruly/cellar.txt", "lies outside games/unruly/stages"},
      {"games/unruly/Stages/cellar.txt", "lies outside games/unruly/stages"},
      {"games/cellar.txt", "above every game's folder"},
      {"games/Unruly/stages/cellar.txt", "did you mean \"unruly\""},
      {"games/unruly/witness/yard/end.tape", "lies outside games/unruly/witnesses"},
      {"games/unruly/witnesses/yard/end.tape.txt", "does not end in .tape"},
      {"games/unruly/witnesses/yard/edn.tape", "no stage or goal is left"},
      {"golden/new.tape", "belongs in a game's own folder"},
      {"golden/unruly/new.tap", "does not end in .tape"},
      {"goldens/unruly/new.tape", "lies outside golden"},
      {"fuzz/corpus/bug.tape", "belongs in a game's own folder"},
      {"fuzz/corpus/unrully/bug.tape", "did you mean \"unruly\""},
  }));
  CAPTURE(file);
  const UnrulyProject project;
  project.write(file, "wait 1\n");
  const SubprocessResult result = project.run({"verify", "--layer", "reach"});
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains(file) && contains(cause) && contains("`ignore` under [paths]"));
  project.add_settings("[paths]\nignore = [\"" + file + "\"]\n");
  CHECK(project.run({"verify", "--layer", "reach"}).status == 0);
}

TEST_CASE("what editors and file managers leave behind is no stray") {
  const UnrulyProject project;
  for (const char* name : {"README.md", ".DS_Store", "._yard.txt", "yard.txt~", "Thumbs.db"}) {
    project.write(fs::path("games/unruly/stages") / name, "");
  }
  CHECK(project.run({"verify", "--layer", "structure"}).status == 0);
}

TEST_CASE("a folder that the settings name must be there") {
  const UnrulyProject project;
  project.write_scene("rest");
  for (const char* key : {"golden", "corpus"}) {
    project.add_settings(std::string("[paths]\n") + key + " = \"typo\"\n");
    const SubprocessResult result = project.run({"verify", "--layer", "structure"});
    CHECK(result.status == 1);
    CHECK_THAT(result.out, contains(std::string("paths.") + key + " names it"));
  }
}

TEST_CASE(
    "a game that draws and has no scene is pointed out, and fails where scenes are expected") {
  const UnrulyProject project;
  CHECK(project.run({"verify"}).status == 0);
  CHECK_THAT(project.summary(), contains("has no scene"));
  project.add_settings("[paths]\ngolden = \"golden\"\n");
  CHECK(project.run({"verify"}).status == 1);
  CHECK_THAT(project.check("unread/golden/unruly").message, contains("has no scene"));
}

TEST_CASE("stages behind a link are read, and a circle of links ends") {
  const UnrulyProject project;
  project.write("elsewhere/cellar.txt", "walled.\n");
  fs::create_directory_symlink(project / "elsewhere", project / "games/unruly/stages/more");
  fs::create_directory_symlink(project / "games/unruly/stages", project / "elsewhere/back");
  CHECK(project.run({"verify", "--layer", "reach"}).status == 1);
  CHECK(project.check("cellar/end").facts.as<GoalFacts>().verdict == Verdict::exhausted);
}

TEST_CASE("a misspelt check and an empty value are errors") {
  const UnrulyProject project;
  project.write_scene("yard");
  project.approve();
  const SubprocessResult typo = project.run({"verify", "--check", "yard/edn"});
  CHECK(typo.status == 2);
  CHECK_THAT(typo.err, contains("unknown check \"yard/edn\""));
  CHECK(project.run({"verify", "--check", "yard/end"}).status == 0);
  CHECK(project.checks().size() == 1);
  for (const char* flag : {"--changed-since", "--check", "--stage", "--layer", "--against"}) {
    CAPTURE(flag);
    CHECK(project.run({"verify", flag, ""}).status == 2);
  }
}

TEST_CASE("a stale checkpoint is said so in the gate, the summary and the pipe") {
  const std::string stale = "wait 3\ncheckpoint 0123456789abcdef\n";
  const auto [file, text] = GENERATE_COPY(table<std::string, std::string>({
      {"fuzz/corpus/unruly/old.tape", stale},
      {"golden/unruly/old.tape", "#: rules-only\n" + stale + "shot old\n"},
      {"games/unruly/witnesses/yard/end.tape",
       "stage yard\nstart\ndown right\n" + stale + "wait 40\n"},
  }));
  const UnrulyProject project;
  project.write(file, text);
  CHECK_THAT(project.run({"verify"}).out, contains("diverged at tick 3"));
  CHECK_THAT(project.summary(), contains("diverged at tick 3"));
  const SubprocessResult piped = project.run({"run", "-", "--json"}, stale);
  CHECK_THAT(piped.out, contains(R"("line":2,"tick":3,"diverged":true)"));
  CHECK_THAT(piped.err, contains("stdin:2: diverged at tick 3"));
}

TEST_CASE("a witness that does not parse is said so, even behind a designer's route") {
  const UnrulyProject project;
  project.write("games/unruly/witnesses/yard/end.designer.tape",
                "stage yard\nstart\ndown right\nwait 40\n");
  project.write("games/unruly/witnesses/yard/end.tape", "wiat 3\n");
  CHECK_THAT(project.run({"verify"}).out, contains("end.tape:1: unknown command"));
  CHECK_THAT(project.summary(), contains("unknown command"));
}

TEST_CASE("an emptied regression fails") {
  const UnrulyProject project;
  project.write("fuzz/corpus/unruly/bug.tape", "");
  CHECK(project.run({"verify"}).status == 1);
  CHECK_THAT(project.check("corpus/bug").message, contains("plays nothing"));
}

TEST_CASE("a golden whose state differs while its pixels match says so") {
  const UnrulyProject project;
  project.write_scene("rest");
  project.approve();
  project.write_scene("rest", "tune secret 7");
  CHECK(project.run({"verify", "--layer", "golden"}).status == 0);
  CHECK_THAT(project.summary(), contains("secret was 0 and is now 7"));
}

TEST_CASE("nothing is pruned or dropped while stages may only be misplaced") {
  const UnrulyProject project;
  project.write_stage("attic", "");
  project.write("golden/unruly/all.tape", "size 64 64\nshot {stage}\n");
  project.approve();
  REQUIRE(project.run({"reach", "unruly", "--save"}).status == 0);
  const auto [from, to] =
      GENERATE(table<std::string, std::string>({{"stages", "levels"},
                                                {"stages/yard.txt", "stages/yard.txt.bak"},
                                                {"stages/yard.txt", "yard.txt"}}));
  fs::rename(project / "games/unruly" / from, project / "games/unruly" / to);
  CHECK(project.run({"witness", "update"}).status == 2);
  CHECK(project.run({"golden", "prune"}).status == 2);
  CHECK(fs::exists(project / "games/unruly/witnesses/yard/end.tape"));
  CHECK(fs::exists(project / "golden/unruly/yard.png"));
}

}  // namespace
}  // namespace playproof
