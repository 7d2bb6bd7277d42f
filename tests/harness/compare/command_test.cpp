#include "harness/compare/two_builds.hpp"

namespace playproof {
namespace {

TEST_CASE("the gate shows differences, and fails for them only in a refactoring") {
  const TwoBuilds builds("strict");
  builds.edit_base("games/hopper/sim/rules.cpp", " + (world.strict ? 1 : 0)", "");
  const SubprocessResult shown = builds.run({"verify", "--against", "base/bin/runner"});
  CHECK(shown.status == 0);
  CHECK_THAT(shown.out, contains("behaviour") && contains("score differs at tick 138"));
  CHECK_THAT(builds.read("reports/out/summary.md"),
             contains("### Differences in play") && contains("score differs at tick 138"));
  const CheckResult check = builds.check("state/score");
  REQUIRE(check.pictures.size() == 6);
  CHECK(check.pictures[0].role == "before");
  CHECK(check.pictures[1].role == "after");
  CHECK_THAT(builds.read("reports/out/index.html"),
             contains(R"({\"path\":\"score\",\"before\":\"1\",\"after\":\"0\"})"));

  CHECK(builds.run({"verify", "--against", "base/bin/runner", "--same"}).status == 1);
  CHECK_THAT(builds.run({"verify"}).out, !contains("behaviour"));
  CHECK_THAT(builds.run({"verify", "--same"}).err, contains("--same needs a base"));
  CHECK_THAT(builds.run({"verify", "--layer", "behaviour"}).err, contains("needs a base"));
}

TEST_CASE("what only one build has is named, and is never the same") {
  const TwoBuilds builds("");
  builds.write("games/hopper/stages/new.txt", "");
  builds.write("base/games/hopper/stages/old.txt", "");
  const SubprocessResult stages = builds.compare({"--ticks", "10k"});
  CHECK(stages.status == 1);
  CHECK_THAT(stages.out, contains("stage new is new") && contains("stage old is gone"));

  CHECK(builds.run({"verify", "--layer", "behaviour", "--against", "base/bin/runner"}).status == 0);
  CHECK(builds.check("compare").status == Status::known);
  CHECK_THAT(builds.read("reports/out/summary.md"), contains("### Not compared in full"));
  CHECK(builds.run({"verify", "--layer", "behaviour", "--against", "base/bin/runner", "--same"})
            .status == 1);

  const SubprocessResult games =
      builds.run({"compare", "hopper", "healthy", "--against", built_program("broken_games")});
  CHECK(games.status == 1);
  CHECK_THAT(games.out, contains("hopper: undecided. Undecided: the game is new") &&
                            contains("only the base has it"));
  CHECK_THAT(builds.compare({"hoper"}).err, contains("did you mean \"hopper\"?"));
}

TEST_CASE("a comparison that dies is tried once more, and then blocks") {
  const TwoBuilds builds("");
  fs::rename(builds / "base/bin/runner", builds / "base/bin/real");
  // The base kills whoever asks it, for as many times as there are files named so.
  fs::permissions(builds.write("base/bin/runner",
                               "#!/bin/sh\nfor mark in kill-*; do\n"
                               "  rm \"$mark\" && kill -KILL $PPID && exit\ndone\n"
                               "exec bin/real \"$@\"\n"),
                  fs::perms::owner_all);
  const std::vector<std::string> gate{"verify", "--layer", "behaviour", "--against",
                                      "base/bin/runner"};
  builds.write("base/kill-1", "");
  CHECK(builds.run(gate).status == 0);
  CHECK_FALSE(fs::exists(builds / "base/kill-1"));
  builds.write("base/kill-1", "");
  builds.write("base/kill-2", "");
  const SubprocessResult killed = builds.run(gate);
  CHECK(killed.status != 0);
  CHECK_THAT(killed.out, contains("the comparison did not finish") && contains("SIGKILL"));
}

TEST_CASE("a base with no stages of its own is never the same") {
  const TwoBuilds builds("");
  const SubprocessResult run =
      builds.run({"compare", "--ticks", "10k", "--against", built_program("compared_games")});
  CHECK(run.status == 1);
  CHECK_THAT(run.out, contains("both builds read this one's stages"));
}

TEST_CASE("a stage that stops opening is a difference") {
  const TwoBuilds builds("malformed");
  CHECK(builds.difference("(the stage)", builds.compared())["after"] == "does not open");
}

TEST_CASE("a base that cannot serve is refused with the cause") {
  const TwoBuilds builds("");
  for (const auto& [script, cause] :
       {std::pair("kill -SEGV $$", "crashed with signal 11"),
        {R"(echo "unknown command \"$1\"" >&2; exit 2)", "a playproof that has no compare"},
        {"printf 'zzzz' >&3", "compares in another way"}}) {
    fs::permissions(builds.write("base/bin/runner", std::string("#!/bin/sh\n") + script),
                    fs::perms::owner_all);
    const SubprocessResult refused = builds.compare();
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, contains(cause));
  }
  CHECK_THAT(builds.run({"compare", "--against", "nowhere"}).err,
             contains("there is no such program, and \"nowhere\" is not a git revision"));
}

TEST_CASE("a runner with no traced copy still compares, and says what is lost") {
  const TwoBuilds builds("fast");
  builds.edit_base("games/hopper/sim/rules.cpp", "(world.fast ? 2 : 1)", "1");
  fs::copy_file(built_program("compared_games"), builds / "plain");
  const SubprocessResult run = run_subprocess(
      {.words = {"./plain", "compare", "--against", "base/bin/runner"}, .folder = builds.path()});
  CHECK_THAT(run.err, contains("the games are not traced"));
  CHECK_THAT(run.out, contains("DIFFERS field, x: at tick 1 ") &&
                          contains("whether its changed lines ran is not known"));
}

TEST_CASE("the shards of a comparison merge into one of each difference") {
  const TwoBuilds builds("fast");
  builds.compare({"--shard", "1/2", "--out", "a"});
  builds.compare({"--shard", "2/2", "--out", "b"});
  CHECK(builds.run({"merge", "a", "b", "--out", "reports/out"}).status == 1);
  CHECK(std::ranges::count(builds.checks(), "field/state/x", &CheckResult::name) == 1);
  CHECK(std::ranges::count(builds.checks(), "compare", &CheckResult::name) == 1);
}

TEST_CASE("equal probes of a foreign game are not called an equal simulation") {
  const ScratchProject project("foreign_games");
  const SubprocessResult run = project.run(
      {"compare", "cave", "--against", built_program("foreign_games"), "--ticks", "100k"});
  CHECK(run.status == 0);
  CHECK_THAT(run.out,
             contains("cave: same probes.") && contains("the rest of its state cannot be seen"));
}

TEST_CASE("a foreign game differs through its probes and its pixels") {
  const ScratchProject project("foreign_games", "reach.ticks = 300_000\n");
  const SubprocessResult run = project.run(
      {"compare", "cave", "--against", built_program("other_foreign_games"), "--ticks", "1M"});
  CHECK(run.status == 1);
  CHECK_THAT(run.out,
             contains("DIFFERS cave, x: ") && contains("DIFFERS cave, the drawing of frame"));
}

TEST_CASE("with no base, a changed route says where it parts from its witness") {
  const TwoBuilds builds("fast");
  REQUIRE(builds.run({"reach", "hopper", "--save"}).status == 0);
  builds.write("games/hopper/stages/field.txt", "");
  CHECK(builds.run({"verify", "--layer", "reach"}).status == 0);
  CHECK_THAT(builds.read("reports/out/summary.md"),
             contains("### Changed routes") &&
                 contains("play parts from its witness between ticks 0 and 60"));

  builds.write("games/hopper/witnesses/field/flag.tape",
               "game hopper\nstage field\nstart\ndown right\nwait 150\n");
  builds.run({"verify", "--layer", "reach"});
  CHECK_THAT(builds.check("flag").message, contains("its input parts from its witness at tick "));
}

}  // namespace
}  // namespace playproof
