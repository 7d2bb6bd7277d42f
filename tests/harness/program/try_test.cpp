#include "harness/support/desktop.hpp"
#include "program_project.hpp"

namespace playproof {
namespace {

/// `try` on the quest, in an empty folder.
class Trial : public ScratchFolder {
 public:
  explicit Trial(const std::string& how, const std::string& ticks = "40k")
      : result(run("playproof try --json --ticks " + ticks + " -- '" +
                   built_program("program_quest").string() + "' " + how)),
        report(nlohmann::json::parse(result.out)) {}

  SubprocessResult run(const std::string& line) const {
    return run_subprocess(
        {.words = {"sh", "-c", line},
         .folder = path(),
         .environment = {
             {"PATH", built_program("playproof").parent_path().string() + ":/usr/bin"}}});
  }
  nlohmann::json check(const std::string& part) const {
    for (const nlohmann::json& each : report.at("checks")) {
      if (each.at("name").get<std::string>().find(part) != std::string::npos) {
        return each;
      }
    }
    throw std::runtime_error("no check " + part + " in " + result.out);
  }

  SubprocessResult result;
  nlohmann::json report;
};

TEST_CASE("try gets through a title, a name and a menu, and quitting is no failure") {
  const Trial trial("");
  CHECK(trial.result.status == 0);
  CHECK(std::distance(fs::directory_iterator(trial.path()), {}) == 1);
  const nlohmann::json screens = trial.check("screens");
  CHECK_THAT(screens.at("message"), !Catch::Contains("menus"));
  CHECK_THAT(screens.at("details"), Catch::Contains("right"));
  std::string seen;
  for (const nlohmann::json& picture : screens.at("pictures")) {
    const fs::path tape =
        fs::path(picture.at("file").get<std::string>()).replace_extension(".tape");
    seen += trial
                .run("(cat " + tape.string() +
                     "; echo snapshot) | playproof run - --project playproof-try/project")
                .out;
  }
  CHECK_THAT(seen, Catch::Contains("Press Space") && Catch::Contains("The field"));

  REQUIRE(trial.run(trial.report.at("checks").at(0).at("facts").at("next")).status == 0);
  CHECK_THAT(trial.run("cd program_quest-checks && playproof list").out,
             Catch::Contains("program_quest") && !Catch::Contains("candle"));
}

TEST_CASE("try says so when it never left the menus") {
  const Trial trial("locked", "10k");
  CHECK(trial.result.status == 0);
  CHECK_THAT(trial.check("screens").at("message"), Catch::Contains("never left the menus"));
}

TEST_CASE("a program's crash is a finding, with a short tape and its own frames first") {
  const Trial trial("abort");
  CHECK(trial.result.status == 1);
  const nlohmann::json finding = trial.check("crash/SIGABRT/fall_off/walk/main");
  const std::string details = finding.at("details");
  CHECK(details.find("fall_off") < details.find("abort"));
  CHECK_THAT(details,
             Catch::Contains("quest.cpp:") && Catch::Contains("the hero has left the world"));
  CHECK_THAT(finding.at("facts").at("shrunk"), Catch::Matches(R"(.* to 1?\d in \d{1,3})"));
  CHECK_FALSE(finding.at("pictures").empty());
  const SubprocessResult again = trial.run(finding.at("replay"));
  CHECK(again.status == 1);
  CHECK_THAT(again.err, Catch::Contains("SIGABRT"));
}

TEST_CASE("each way in which a program fails is named") {
  const auto [how, words] =
      GENERATE(table<std::string, std::string>({{"crash", "crashed with SIGSEGV"},
                                                {"exit", "exited with status 3"},
                                                {"hang", "it hung"},
                                                {"deadlock", "it hung"}}));
  const ProgramProject project("quest", {how}, "[limits]\nhang_seconds = 1\n");
  const SubprocessResult result = project.run(
      {"run", project.write("a.tape", "game it\n" + way_into_quest + "down right\nwait 200\n")});
  CHECK(result.status == 1);
  CHECK_THAT(result.err, Catch::Contains(words) && Catch::Contains("fall_off"));
}

TEST_CASE("a tape can be a stage's opening, and shards merge") {
  const ProgramProject project("quest", {"exit"},
                               "monkey.ticks = 12000\nkeys = [\"left\", \"right\"]\n");
  project.write("games/it/stages/field.tape", way_into_quest);
  CHECK(project.text_after("stage field\nstart") == "The field");
  for (const std::string shard : {"1", "2"}) {
    project.run({"verify", "--shard", shard + "/2", "--out", "shard" + shard});
  }
  CHECK(project.run({"merge", "shard1", "shard2", "--out", "reports/out"}).status == 1);
  CHECK_THAT(project.check("exit/fall_off").message, Catch::Contains("status 3"));
}

TEST_CASE("a program is built before a verdict") {
  const ProgramProject project("quest");
  project.choose("./built", {}, "monkey.ticks = 200\nbuild = \"sh make.sh\"\n");
  project.write("make.sh", "echo 'line 3: no such type' >&2; exit 1");
  const SubprocessResult broken = project.run({"verify"});
  CHECK(broken.status == 2);
  CHECK_THAT(broken.err, Catch::Contains("does not build") && Catch::Contains("no such type"));
  project.write("make.sh", "cp '" + built_program("program_quest").string() + "' built");
  CHECK(project.run({"verify"}).status == 0);
}

TEST_CASE("commands that do not apply to a program say why") {
  using Words = std::vector<std::string>;
  const ProgramProject project("quest");
  project.write("a.tape", "game it\nstart\nwait 1\n");
  for (const Words& words : {Words{"reach", "it", "--dead-ends"},
                             {"mutate"},
                             {"lint"},
                             {"compare", "IT", "--against", "HEAD", "--web"},
                             {"verify", "--web"},
                             {"run", "a.tape", "--wav", "a.wav"}}) {
    const SubprocessResult result = project.run(words);
    CAPTURE(words);
    CHECK(result.status == 2);
    CHECK_THAT(result.err, Catch::Contains("does not apply to it, which is a program"));
  }
}

TEST_CASE("a program is played in a window, and its recording replays") {
  Desktop desktop;
  desktop.write("playproof.toml", "format = 1\n[games.it]\nprogram = " +
                                      nlohmann::json(built_program("program_quest")).dump() + "\n");
  desktop.play({"it", "--record", "played.tape", "--size", "640x360"});
  for (const auto& [key, name] : {std::pair{"space", "space"}, {"a", "a"}, {"Return", "enter"}}) {
    desktop.act_until({"key", key}, std::string("up ") + name);
  }
  await("the menu's blue", [&] {
    return desktop.screen().rgba[(std::size_t{640} * 300 + 500) * Image::channels + 2] == 60;
  });
  REQUIRE(desktop.close().status == 0);
  const SubprocessResult replay =
      desktop.run({"run", "-"}, desktop.recording() + "expect texts has Quit\n");
  CHECK(replay.status == 0);
  CHECK_THAT(desktop.recording(), Catch::Contains("checkpoint"));
  CHECK_THAT(replay.err, !Catch::Contains("checkpoint"));
}

}  // namespace
}  // namespace playproof
