// What compare says that a change leads to, against what the gate says of both builds.
#include <set>

#include <fmt/core.h>

#include "playproof/rng.hpp"

#include "harness/compare/two_builds.hpp"
#include "report/report.hpp"

namespace playproof {
namespace {

/// The bundled games, with a base in the folder `base`.
class TwoNights : public ScratchProject {
 public:
  explicit TwoNights(const char* runner = "playproof") : ScratchProject(runner) {
    for (const std::string night : {"night-01", "night-02"}) {
      copy_from_source("games/guardians/stages/" + night + ".toml");
      copy_from_source("games/guardians/witnesses/" + night);
    }
    write("base/playproof.toml", "");
    fs::copy(path() / "games", path() / "base/games", fs::copy_options::recursive);
    fs::create_directories(path() / "base/bin");
    fs::copy_file(built_program("playproof"), path() / "base/bin/runner");
  }

  /// Rows and columns count from 0.
  void put(const std::string& night, int row, int column, char tile) const {
    const std::string file = "games/guardians/stages/" + night + ".toml";
    std::string text = read(file);
    const std::size_t map = text.find("'''\n") + 4;
    text[map + row * (text.find('\n', map) + 1 - map) + column] = tile;
    write(file, text);
  }

  Json compared() const {
    const SubprocessResult result =
        run({"compare", "guardians", "--against", "base/bin/runner", "--ticks", "100k", "--json"});
    INFO(result.err);
    return Json::parse(result.out);
  }
};

using Claims = std::set<std::pair<std::string, std::string>>;

Claims claims_in(const Json& comparison, const std::string& stage = "") {
  Claims claims;
  for (const Json& each : comparison["consequences"]) {
    if (stage.empty() || each["stage"] == stage) {
      claims.emplace(each["check"], each["kind"]);
    }
  }
  return claims;
}

/// Empty if nothing has become of it.
std::string fate_of(const CheckResult& before, const CheckResult& after) {
  const auto* now = after.facts.find<GoalFacts>();
  if (now == nullptr || !after.facts.signature.empty() || !before.facts.signature.empty()) {
    return blocks(before) == blocks(after) ? "" : (blocks(after) ? "fails" : "gained");
  }
  if (now->verdict == before.facts.as<GoalFacts>().verdict) {
    return after.facts.notice.find("no longer reaches") == std::string::npos ? "" : "rerouted";
  }
  if (now->verdict == now->expected || now->verdict == Verdict::undecided) {
    return now->verdict == now->expected ? "gained" : "unsure";
  }
  return now->verdict == Verdict::reached ? "opened" : "lost";
}

Claims claims_of_gates(const ScratchProject& project, const std::string& game,
                       const std::string& stage, const char* runner = "playproof") {
  const auto gate = [&](const fs::path& program, const fs::path& root) {
    run_to_its_end({.words = {program, "verify", game, "--deep", "--layer", "reach", "--stage",
                              stage, "--out", "gate"},
                    .folder = root});
    return read_report(root / "gate").checks;
  };
  const std::vector<CheckResult> before =
      gate(project.path() / "base/bin/runner", project.path() / "base");
  const std::vector<CheckResult> after = gate(built_program(runner), project.path());
  Claims claims;
  for (const CheckResult& check : after) {
    const auto old = std::ranges::find(before, check.name, &CheckResult::name);
    const std::string fate =
        old == before.end() ? (blocks(check) ? "fails" : "") : fate_of(*old, check);
    if (!fate.empty()) {
      claims.emplace(check.name.substr(stage.size() + 1), fate);
    }
  }
  for (const CheckResult& check : before) {
    if (std::ranges::count(after, check.name, &CheckResult::name) == 0) {
      claims.emplace(check.name.substr(stage.size() + 1), "gone");
    }
  }
  return claims;
}

TEST_CASE("a sealed exit is told first, with its stage and the edit") {
  const TwoNights project;
  for (int row = 3; row <= 6; ++row) {
    project.put("night-02", row, 21, '#');
  }
  const Json json = project.compared();
  CHECK(json["consequences"][0]["text"] == "night-02: clear can no longer be reached");
  const std::string summary = project.read("reports/out/compare/summary.md");
  CHECK(summary.find("night-02: clear can no longer be reached") <
        summary.find("Differences in play"));
  CHECK_THAT(summary, contains("the gate judged the goals of night-02, and no other verdict"));
  CHECK_THAT(project.read("reports/out/compare/guardians/behaviour/patch.json"),
             contains(R"(["+",13,"#....===.....#.......#E#",null])"));
}

TEST_CASE("a route that breaks is not taken for a goal that is lost") {
  const TwoNights project;
  project.put("night-01", 6, 11, '#');
  const Json json = project.compared();
  CHECK(claims_in(json).contains({"clear", "rerouted"}));
  CHECK_THAT(json.dump(), !contains("way-round-g"));
}

TEST_CASE("a short cut that opens is told") {
  const TwoNights project;
  for (int row = 1; row <= 6; ++row) {
    for (int column = 11; column <= 15; ++column) {
      project.put("night-02", row, column, '.');
    }
  }
  CHECK_THAT(project.compared()["consequences"].dump(),
             contains("night-02: the forbidden goal way-round-g can now be reached"));
}

TEST_CASE("after random edits of a stage, each consequence agrees with the gates") {
  Rng rng{GENERATE(range(1U, 5U))};
  const TwoNights project;
  const int column = 8 + rng.below(6);
  for (int row = 2 + rng.below(5); row <= 6; ++row) {
    project.put("night-01", row, column, '#');
  }
  project.put("night-01", 4 + rng.below(2), 15, rng.chance(0.5) ? '.' : '#');
  CHECK(claims_in(project.compared()) == claims_of_gates(project, "guardians", "night-01"));
}

/// Until its end, `retuned_games` has another figure for one tunable.
struct Retuning {
  Retuning(std::string_view name, double value) {
    setenv("RETUNED", fmt::format("{}={}", name, value).c_str(), 1);
  }
  Retuning(const Retuning&) = delete;
  Retuning& operator=(const Retuning&) = delete;
  ~Retuning() { unsetenv("RETUNED"); }
};

TEST_CASE("a higher jump that opens a forbidden goal is told") {
  const Retuning retuning("fox_jump", 4.25);
  const TwoNights project("retuned_games");
  for (const std::string root : {"", "base/"}) {
    project.write(root + "games/guardians/stages/night-03.toml", R"(format = 1
name = "A high door"
map = '''
##########
#........#
#.......E#
#......###
#......###
#.H.F.M###
##########
'''
)");
  }
  CHECK_THAT(project.compared()["consequences"].dump(),
             contains("night-03: the forbidden goal") && contains("can now be reached"));
}

TEST_CASE("after random edits of tunables, each consequence agrees with the gates") {
  Rng rng{GENERATE(range(1U, 5U))};
  const std::array<std::pair<const char*, double>, 4> usual{
      {{"fox_jump", 2.25}, {"fox_speed", 6}, {"haetae_speed", 3}, {"gravity", 30}}};
  const auto [name, value] = usual[rng.below(usual.size())];
  const Retuning retuning(name, value * (2 + rng.below(12)) / 8);
  const TwoNights project("retuned_games");
  const Json json = project.compared();
  for (const char* night : {"night-01", "night-02"}) {
    INFO(name << " in " << night);
    CHECK(claims_in(json, night) == claims_of_gates(project, "guardians", night, "retuned_games"));
  }
}

TEST_CASE("a base that takes a later question for a tape is compared, and has no film") {
  const TwoBuilds builds("fast");
  fs::rename(builds.path() / "base/bin/runner", builds.path() / "base/bin/released");
  builds.write("base/bin/runner", R"(#!/bin/sh
case $2 in expense | film) echo 'game hopper' | "${0%/*}/released" "$1" course -; exit ;; esac
exec "${0%/*}/released" "$@"
)");
  fs::permissions(builds.path() / "base/bin/runner", fs::perms::owner_all);
  const SubprocessResult run = run_to_its_end({.words = {built_program("compared_games"), "compare",
                                                         "--against", "base/bin/runner", "--first"},
                                               .folder = builds.path(),
                                               .environment = {{"PLAYPROOF_FILM_SECONDS", "30"}}});
  CHECK(run.status == 1);
  CHECK_THAT(builds.read("reports/out/compare/report.json"), contains("cannot give its film"));
}

TEST_CASE("after random changes of rules, each consequence agrees with the gates") {
  Rng rng{GENERATE(range(1U, 7U))};
  const auto rules = [&] {
    return std::string(rng.chance(0.5) ? "fast " : "") + (rng.chance(0.3) ? "crashes " : "") +
           (rng.chance(0.5) ? "strict" : "");
  };
  const std::string before = rules();
  const TwoBuilds builds(rules(), before);
  const std::string route = fmt::format("game hopper\nstage field\nstart\ndown right\nwait {}\n",
                                        before.starts_with("fast") ? 150 : 300);
  builds.write("games/hopper/witnesses/field/flag.tape", route);
  builds.write("base/games/hopper/witnesses/field/flag.tape", route);
  CHECK(claims_in(builds.compared({"--ticks", "100k"})) ==
        claims_of_gates(builds, "hopper", "field", "compared_games"));
}

}  // namespace
}  // namespace playproof
