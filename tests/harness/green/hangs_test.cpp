#include "harness/green/unruly_project.hpp"

// Each hang has a signature of its own, and always the same.
namespace playproof {
namespace {

/// What `run` says of a tape that claims to show this finding.
std::string verdict_on(const UnrulyProject& project, const std::string& signature) {
  project.write("hang.tape", "finding " + signature + "\nstart\ndown right\nwait 20\n");
  const SubprocessResult result = project.run({"run", "hang.tape"});
  CHECK_THAT(result.err, contains("it hung"));
  return result.out + result.err;
}

TEST_CASE("a hang is named for its loop, wherever the watchdog has stopped it") {
  const auto [habit, signature] = GENERATE(table<std::string, std::string>({
      {"hangs-calling", "hang/find_path/hang_by_habit/misbehave"},
      {"hangs-inlined", "hang/deal_cards/hang_by_habit/misbehave"},
      {"hangs-all-inlined", "hang/count_votes/hang_by_habit/misbehave"},
      {"hangs-in-library", "hang/shuffle/hang_by_habit/misbehave"},
      {"hangs-recursing", "hang/solve/hang_by_habit/misbehave"},
      {"hangs-napping", "hang/await_turn/hang_by_habit/misbehave"},
      {"hangs-asleep", "hang/await_post/hang_by_habit/misbehave"},
      {"deaf", "hang/misbehave/step"},
  }));
  CAPTURE(habit);
  const UnrulyProject project(habit);
  project.write("playproof.toml", "[limits]\nhang_seconds = 0.2\n");
  project.write("fuzz/corpus/unruly/bug.tape", "start\ndown right\nwait 20\n");
  CHECK(project.run({"verify", "--check", "corpus/bug"}).status == 1);
  CHECK(project.check("corpus/bug").facts.signature == signature);
}

TEST_CASE("a known hang excuses no other, and does not keep the monkey from it") {
  const UnrulyProject project("stalls-turning");
  REQUIRE(project.fuzz() == 1);
  const CheckResult finding = project.check("fuzz/hang/find_path");
  CHECK_FALSE(finding.facts.as<MonkeyFacts>().shrunk.empty());
  project.list_as_known(finding.facts.signature);
  CHECK(project.fuzz() == 0);

  project.write_stage("yard", "stalls-turning stalls-far-on");
  CHECK(project.fuzz() == 1);
  CHECK(project.check("fuzz/hang/find_path").status == Status::known);
  CHECK(project.check("fuzz/hang/count_votes").status == Status::failed);
}

TEST_CASE("a bare hang excuses nothing, and its tape still reproduces") {
  const UnrulyProject project("hangs-calling");
  CHECK_THAT(verdict_on(project, "hang"), contains("reproduced"));
  CHECK_THAT(verdict_on(project, "hang/deal_cards"), contains("failed differently"));
  project.list_as_known("hang");
  project.write("fuzz/corpus/unruly/bug.tape", project.read("hang.tape"));
  CHECK(project.run({"verify", "--check", "corpus/bug"}).status == 1);
  CHECK_THAT(project.check("corpus/bug").message, contains("make its signature hang/find_path/"));
}

}  // namespace
}  // namespace playproof
