#include <nlohmann/json.hpp>

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

using nlohmann::json;
using Words = std::vector<std::string>;

TEST_CASE("verify writes its four files, and prints only JSON when asked") {
  const ScratchProject project("broken_games", "[monkey]\nticks = 30_000\n");
  const SubprocessResult result =
      project.run({"verify", "healthy", "--json", "--out", "my report"});
  CHECK(result.status == 0);
  const json report = json::parse(result.out);
  CHECK(report["format"] == 1);
  CHECK(report["passed"] == true);
  CHECK(report["stamp"] == json::parse(project.read("my report/report.json"))["stamp"]);
  for (const char* key : {"game", "layer", "name", "status", "message", "seconds", "tape"}) {
    CHECK(report["checks"][0].contains(key));
  }
  CHECK_THAT(project.read("my report/junit.xml"), contains("flag-is-inside"));
  CHECK_THAT(project.read("my report/summary.md"), contains("healthy"));
  CHECK_THAT(project.read("my report/index.html"), contains("flag-is-inside"));
  CHECK_THAT(result.err, !contains("\r") && !contains("\x1b"));
}

TEST_CASE("the stamp changes with the data that was checked") {
  const ScratchProject project("broken_games");
  const auto stamp = [&] {
    return json::parse(
        project.run({"verify", "healthy", "--layer", "structure", "--json"}).out)["stamp"];
  };
  const json first = stamp();
  CHECK(stamp() == first);
  project.write("fuzz/corpus/healthy/a.tape", "game healthy\n");
  CHECK(stamp() != first);
}

TEST_CASE("a filter that matches nothing is an error, not a pass") {
  const auto [words, message] = GENERATE(table<Words, std::string>({
      {{"verify", "helthy"}, "did you mean \"healthy\""},
      {{"verify", "--layer", "monkye"}, "did you mean \"monkey\""},
      {{"verify", "healthy", "--check", "flag-is-insde"}, "did you mean \"flag-is-inside\""},
      {{"verify", "healthy", "--stage", "moon"}, "unknown stage"},
      {{"verify", "healthy", "--layer", "unit"}, "no check matches"},
      {{"verify", "healthy", "--shard", "99/99"}, "is empty"},
      {{"verify", "--shard", "0/2"}, "--shard"},
      {{"verify", "--jobs", "0"}, "--jobs"},
      {{"verify", "--changed-since", "nowhere"}, "not a git revision"},
      {{"verify", "--dep"}, "did you mean \"--deep\""},
      {{"verfy"}, "did you mean \"verify\""},
  }));
  const SubprocessResult result = ScratchProject("broken_games").run(words);
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains(message));
}

TEST_CASE("bad settings give their place and cause") {
  const auto [settings, message] = GENERATE(table<std::string, std::string>({
      {"[monkey]\ntiks = 5\n", R"(playproof.toml:2:1: unknown key "tiks"; did you mean "ticks"?)"},
      {"[monkey]\nticks = \"many\"\n", "playproof.toml:2:9: ticks must be a whole number"},
      {"[games.helthy.monkey]\nticks = 5\n", "did you mean \"healthy\""},
      {"[golden]\ntolerance = \"loose\"\n", "\"exact\" or \"drift\""},
      {"[[known]]\ngame = \"healthy\"\nsignature = \"hang\"\nreason = \"x\"\n", "expires must be"},
      {"format = 2\n", "newer format"},
      {"[monkey\n", "playproof.toml:1:"},
  }));
  const SubprocessResult result =
      ScratchProject("broken_games", settings).run({"verify", "healthy"});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains(message));
}

TEST_CASE("list gives each game's stages, goals, scenes, cheats and tunables") {
  const ScratchProject project;
  project.write("golden/candle/dark.tape", "shot dark\n");
  const json candle = json::parse(project.run({"list", "candle", "--json"}).out)["games"][0];
  const auto has = [&](const char* list, const char* name) {
    return std::count(candle[list].begin(), candle[list].end(), name) == 1;
  };
  CHECK(candle["name"] == "candle");
  CHECK(has("goals", "score-48"));
  CHECK(has("scenes", "dark"));
  CHECK(has("cheats", "life"));
  CHECK(has("tunables", "walk_speed"));
}

TEST_CASE("doctor says what is missing and how to get it, with status 3") {
  const ScratchProject project;
  CHECK(project.run({"doctor"}).status == 0);
  const SubprocessResult result =
      run_subprocess({.words = {built_program("playproof"), "doctor"},
                      .environment = {{"PLAYPROOF_FONTS", project.path()}}});
  CHECK(result.status == 3);
  CHECK_THAT(result.out, contains("apt install fonts-nanum"));
}

}  // namespace
}  // namespace playproof
