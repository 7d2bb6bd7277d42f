#include "core/stages.hpp"
#include "harness/reach/night_search.hpp"
#include "harness/support/program.hpp"
#include "layers/reach/goal_checks.hpp"
#include "layers/reach/witness.hpp"
#include "testing/catch.hpp"

namespace playproof::reach {
namespace {

int verify_reach(const ScratchProject& project, std::vector<std::string> words) {
  words.insert(words.begin(), {"verify", "--layer", "reach"});
  return project.run(words).status;
}

void replace_in(const ScratchProject& project, const fs::path& file, const std::string& from,
                const std::string& to) {
  std::string text = project.read(file);
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  project.write(file, text.replace(at, from.size(), to));
}

void copy_night(const ScratchProject& project, const std::string& night) {
  project.copy_from_source("games/guardians/stages/" + night + ".toml");
  project.copy_from_source("games/guardians/witnesses/" + night);
}

/// The game as it would be built after a change to its tuning.
Game with_fox_speed(const std::string& speed) {
  Game game = guardians::game();
  game.open = [open = game.open, speed](const StageChoice& stage, std::span<const Tune>) {
    return open(stage, std::vector<Tune>{{"fox_speed", speed}});
  };
  return game;
}

constexpr const char* flag_witness = "games/healthy/witnesses/flag.tape";
constexpr const char* designers_flag_witness = "games/healthy/witnesses/flag.designer.tape";

}  // namespace

TEST_CASE("bodies that must hold a gate for each other get through with no hints") {
  const ScratchProject project;
  copy_night(project, "night-04");
  CHECK(
      project
          .run({"reach", "guardians", "--goal", "clear", "--no-hints", "--fresh", "--budget", "4M"})
          .status == 0);
}

TEST_CASE("an unreachable goal and a reachable forbidden one fail the gate") {
  const ScratchProject project("broken_games");
  CHECK(verify_reach(project, {"walled", "healthy"}) == 1);
  const CheckResult score = project.check("score");
  CHECK(score.status == Status::failed);
  CHECK_THAT(score.message, contains("stage broken") && contains("not got at is flag") &&
                                contains("closest approach 5.00"));
  CHECK_THAT(score.replay, contains("reach walled --goal score"));
  CHECK(fs::exists(score.pictures.at(0).file));
  const CheckResult trespass = project.check("trespass");
  CHECK(trespass.status == Status::failed);
  CHECK(project.run({"run", trespass.tape}).status == 0);
  CHECK(std::ranges::count(project.checks(), Status::passed, &CheckResult::status) == 1);
}

TEST_CASE("one goal can be checked by name") {
  const ScratchProject project("broken_games");
  verify_reach(project, {"walled", "--check", "flag"});
  REQUIRE(project.checks().size() == 1);
  CHECK(project.checks().front().name == "flag");
}

TEST_CASE("state outside save and load is reported in place of a verdict") {
  const ScratchProject project("broken_games");
  CHECK(verify_reach(project, {"hoarding"}) == 1);
  CHECK_THAT(project.check("flag").message, contains("save and load miss"));
  CHECK(project.check("flag").facts.as<GoalFacts>().verdict == Verdict::undecided);
}

TEST_CASE("a budget that runs out does not pass") {
  const ScratchProject project("broken_games", "[reach]\nticks = 50\n");
  CHECK(verify_reach(project, {"healthy"}) == 1);
  CHECK(project.check("flag").status == Status::undecided);
}

TEST_CASE("the gate writes no witness, and replays one that witness update has stored") {
  const ScratchProject project("broken_games");
  CHECK(verify_reach(project, {"healthy"}) == 0);
  CHECK_FALSE(project.has("games"));
  CHECK_THAT(project.check("flag").facts.notice, contains("witness update"));
  CHECK_THAT(project.run({"witness", "update"}).out, contains("stored") && contains("flag.tape"));

  CHECK(verify_reach(project, {"healthy"}) == 0);
  CHECK(project.check("flag").facts.as<GoalFacts>().ticks_searched == 0);
  CHECK(project.check("flag").facts.as<GoalFacts>().slack == "4 ticks or more");
  CHECK_THAT(project.run({"reach", "healthy", "--fresh"}).out, contains("search "));
}

TEST_CASE("a witness that falls short, cheats or is damaged is searched for again") {
  const ScratchProject project("broken_games");
  const auto [tape, cause] = GENERATE(table<std::string, std::string>(
      {{"game healthy\nstart\ndown right\nwait 100\n", "no longer reaches"},
       {"game healthy\nstart\nset x 35\n", "proves nothing"},
       {"game healthy\nstart\nwiat 3\n", "flag.tape:3"}}));
  project.write(flag_witness, tape);
  CHECK(verify_reach(project, {"healthy"}) == 0);
  CHECK_THAT(project.check("flag").message, contains("route changed"));
  CHECK_THAT(project.check("flag").facts.notice, contains(cause));
  CHECK(project.read(flag_witness) == tape);
}

TEST_CASE("witness update drops orphans, but no designer's route, and refuses a false repair") {
  const ScratchProject project("broken_games");
  project.write("games/healthy/witnesses/gone.tape", "game healthy\n");
  project.write("games/healthy/witnesses/gone.designer.tape", "game healthy\n");
  CHECK(verify_reach(project, {"healthy", "--out", "run"}) == 1);
  CHECK_THAT(project.read("run/report.json"), contains("gone.tape"));
  project.write("run/healthy/reach/repairs/flag.tape", "game healthy\nstart\nwait 1\n");
  const SubprocessResult update = project.run({"witness", "update", "--from", "run"});
  CHECK(update.status == 1);
  CHECK_THAT(update.out, contains("refused"));
  CHECK_FALSE(project.has(flag_witness));
  CHECK_FALSE(project.has("games/healthy/witnesses/gone.tape"));
  CHECK(project.has("games/healthy/witnesses/gone.designer.tape"));
}

TEST_CASE("a designer's route is checked, used first, and never replaced silently") {
  const ScratchProject project("broken_games");
  const auto add = [&](const std::string& commands, std::vector<std::string> flags = {}) {
    project.write("mine.tape", "game healthy\n" + commands);
    flags.insert(flags.begin(), {"witness", "add", "mine.tape"});
    return project.run(flags);
  };
  CHECK_THAT(add("start\nset x 35\n").err, contains("proves nothing"));
  CHECK_THAT(add("start\nwait 50\n").err, contains("reaches no goal"));
  CHECK(add("start\nwait 77\ndown right\nwait 200\n").status == 0);
  CHECK_THAT(add("down right\nwait 200\n").err, contains("--replace"));
  CHECK_THAT(project.read(designers_flag_witness), contains("wait 77"));
  verify_reach(project, {"healthy"});
  CHECK_THAT(project.check("flag").tape, contains("flag.designer.tape"));

  replace_in(project, designers_flag_witness, "wait 120", "wait 20");
  CHECK(verify_reach(project, {"healthy"}) == 0);
  project.run({"witness", "update"});
  CHECK(project.has(flag_witness));
  CHECK_THAT(project.read(designers_flag_witness), contains("wait 20"));
  CHECK(add("down right\nwait 200\n", {"--replace"}).status == 0);
}

TEST_CASE("after a small change to the fox's speed, witnesses are repaired") {
  const ScratchProject folder;
  copy_night(folder, "night-19");
  const Project project(folder.path(), {{.game = with_fox_speed("5.5")}});
  const GameEntry& entry = project.games().front();
  const GamePlan plan{project, entry, survey_stages(project, entry.game), true, folder / "out"};
  Question question{plan, plan.stages.front()};
  for (std::size_t goal = 0; goal < question.stage.goals.size(); ++goal) {
    if (!question.stage.goals[goal].deep) {
      question.goals.push_back(goal);
    }
  }
  const std::vector<CheckResult> results = check_goals(question);
  CHECK(std::ranges::none_of(results, blocks));
  const CheckResult& clear = results.back();
  CHECK_THAT(clear.message, contains("route changed"));
  CHECK_FALSE(confirm(project, read_file(clear.tape), question.goals.back(), {}).has_value());
}

TEST_CASE("after a lock is roofed, the gate fails with stage broken") {
  const ScratchProject project;
  const fs::path file = "games/guardians/stages/shrine.toml";
  project.write(file, stage_text({"............", "............", "........#.#.", "........#l#.",
                                  "HFM.@.E.###.", "############"},
                                 R"(l = { kind = "lock" })", R"(exit_needs = ["l"])"));
  CHECK(project.run({"reach", "guardians", "--save"}).status == 0);
  CHECK(verify_reach(project, {"guardians"}) == 0);
  CHECK(project.check("clear").facts.as<GoalFacts>().ticks_searched == 0);

  replace_in(project, file, "............\n........#.#.", "........###.\n........#.#.");
  CHECK(verify_reach(project, {"guardians"}) == 1);
  CHECK_THAT(project.check("clear").message, contains("stage broken") && contains("lock-l"));
  CHECK(project.check("orb").status == Status::passed);
}

TEST_CASE("deep checks run for a stage that has changed since a revision") {
  const ScratchProject project;
  copy_night(project, "night-01");
  copy_night(project, "night-02");
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"git", "init"},
           {"git", "add", "."},
           {"git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m",
            "."}}) {
    REQUIRE(run_subprocess({.words = words, .folder = project.path()}).status == 0);
  }
  // With the plate right beside the gate, one beast can slip through by itself.
  replace_in(project, "games/guardians/stages/night-02.toml", "p..g", "..pg");
  CHECK(verify_reach(project, {"guardians"}) == 0);
  CHECK_THROWS(project.check("alone"));
  CHECK(verify_reach(project, {"guardians", "--changed-since", "HEAD"}) == 1);
  CHECK(project.check("night-02/fox-alone").status == Status::failed);
  CHECK_THROWS(project.check("night-01/fox-alone"));
}

TEST_CASE("a tight route passes, unless a route for a person is asked for and not found") {
  const ScratchProject project;
  project.copy_from_source("games/candle/witnesses");
  verify_reach(project, {"candle", "--check", "score-49"});
  CHECK(project.check("score-49").facts.as<GoalFacts>().slack == "0 ticks");
  CHECK_THAT(project.read("reports/out/summary.md"), !contains("for a person"));

  const ScratchProject strict("broken_games", "[reach]\nticks = 300_000\n");
  CHECK(verify_reach(strict, {"hasty"}) == 1);
  CHECK(strict.check("flag").status == Status::passed);
  CHECK(strict.check("drum-roll").status == Status::undecided);
  CHECK(strict.check("drum-roll").facts.as<GoalFacts>().verdict == Verdict::undecided);
  CHECK_THAT(strict.check("flag").message, !contains("for a person"));
  CHECK_THAT(strict.check("drum-roll").message, contains("no route for a person was found"));
  CHECK_THAT(strict.read("reports/out/summary.md"), contains("Goals with no route for a person"));

  const std::string played = "reports/out/hasty/reach/drum-roll.tape";
  REQUIRE(strict.run({"witness", "add", played, "--goal", "drum-roll"}).status == 0);
  CHECK(verify_reach(strict, {"hasty"}) == 0);
}

}  // namespace playproof::reach
