#include "harness/support/program.hpp"
#include "testing/catch.hpp"

// What builds up in a game's memory, and shows in no probe.
namespace playproof {
namespace {

CheckResult way_through(const std::string& game, const std::string& stage) {
  const ScratchProject project("unsaved_games", "[reach]\nticks = 100_000_000\n");
  project.run({"verify", game, "--layer", "reach", "--stage", stage});
  return project.check("through");
}

Verdict verdict_on(const std::string& game, const std::string& stage) {
  return way_through(game, stage).facts.as<GoalFacts>().verdict;
}

TEST_CASE("a value that no probe shows is followed until it acts") {
  const std::string stage =
      GENERATE("plate", "slow-plate", "clock", "seconds", "fuse", "crank", "charge", "laps");
  CAPTURE(stage);
  CHECK(verdict_on("gatehouse", stage) == Verdict::reached);
}

TEST_CASE("a clock, a count of steps and sparks do not stand in the way of exhausted") {
  CHECK(verdict_on("gatehouse", "shut") == Verdict::exhausted);
  CHECK(verdict_on("replayed_gatehouse", "shut") == Verdict::exhausted);
}

TEST_CASE("a value that leads to the goal, and takes too long, is named") {
  const CheckResult result = way_through("gatehouse", "endless-plate");
  CHECK(result.status == Status::undecided);
  CHECK_THAT(result.message, contains("only+12, which leads to it, was still changing"));
}

TEST_CASE("a game that goes back by replay has its variables watched too") {
  CHECK(verdict_on("replayed_gatehouse", "plate") == Verdict::reached);
}

}  // namespace
}  // namespace playproof
