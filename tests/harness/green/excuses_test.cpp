#include "harness/green/unruly_project.hpp"

// An excuse covers only what it was written for.
namespace playproof {
namespace {

TEST_CASE("a known finding does not excuse a crash in another function") {
  const std::string way = GENERATE("-at", "-fatal");
  const UnrulyProject project("chest" + way);
  REQUIRE(project.fuzz() == 1);
  const std::string signature = project.check("fuzz/").facts.signature;
  CHECK_THAT(signature, contains("/open_chest/step"));
  project.list_as_known(signature);
  CHECK(project.fuzz() == 0);

  project.write_stage("yard", "bell" + way);
  CHECK(project.fuzz() == 1);
  CHECK_THAT(project.check("fuzz/").facts.signature, contains("/ring_bell/step"));
}

TEST_CASE("an entry that would fit other findings too excuses none") {
  const auto [habit, entry, advice] = GENERATE(table<std::string, std::string, std::string>({
      {"chest-fatal", "crash/SIGABRT/fatal", "make its signature crash/SIGABRT/fatal/open_chest"},
      {"vanishes", "exit/unknown", "its stack shows no function of the game"},
  }));
  const UnrulyProject project(habit);
  project.list_as_known(entry);
  CHECK(project.fuzz() == 1);
  CHECK_THAT(project.check("fuzz/").message, contains(advice));
}

TEST_CASE("a known finding is counted as known in every format, and never as ok") {
  const UnrulyProject project("chest-fatal");
  project.write("fuzz/corpus/unruly/fine.tape", "wait 1\n");
  REQUIRE(project.fuzz() == 1);
  project.list_as_known(project.check("fuzz/").facts.signature);
  const SubprocessResult gate = project.run({"verify", "--layer", "monkey"});
  CHECK_THAT(gate.out, contains(" 1 ok, 1 known") && contains("PASSED: 1 passed, 1 known"));
  CHECK_THAT(project.summary(), contains("1 known, 1 passed") && !contains("Passed, with"));
  CHECK_THAT(project.read("reports/out/junit.xml"), contains(R"(<skipped message="it crashed)"));
  CHECK(project.check("fuzz/").status == Status::known);
}

TEST_CASE("a mask excuses its item, and nothing above or below it") {
  const bool masked_when_approved = GENERATE(true, false);
  const std::string mask = "#: mask rest veil\n";
  const UnrulyProject project;
  project.write_scene("rest", masked_when_approved ? mask : "");
  project.approve();
  const auto status_with = [&](const std::string& tunes) {
    project.write_scene("rest", mask + tunes);
    return project.run({"verify", "--layer", "golden"}).status;
  };
  CHECK(status_with("tune veil 0.6") == 0);
  CHECK_THAT(project.summary(), contains("the mask of veil covers 100"));
  CHECK(status_with("tune icon 9") == 1);
  CHECK(status_with("tune moon 9") == 1);
  CHECK(status_with("tune veil 0.6\ntune icon 9") == 1);
  CHECK(status_with("tune veil 0.6\ntune moon 9") == 1);
}

TEST_CASE("a finding that never reproduced is not called fixed") {
  const UnrulyProject project("tires");
  REQUIRE(project.fuzz() == 1);
  const SubprocessResult replay = project.run({"run", project.check("fuzz/").tape});
  CHECK_THAT(replay.out, contains("never reproduced") && !contains("fixed"));
}

}  // namespace
}  // namespace playproof
