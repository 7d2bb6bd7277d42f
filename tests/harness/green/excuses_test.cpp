#include "harness/green/unruly_project.hpp"

// An excuse covers only what it was written for.
namespace playproof {
namespace {

std::string known_entry(const std::string& signature) {
  return "[[known]]\ngame = \"unruly\"\nsignature = '" + signature +
         "'\nreason = \"later\"\nexpires = 2999-01-01\n";
}

int fuzz(const UnrulyProject& project) {
  return project.run({"verify", "--layer", "monkey"}).status;
}

TEST_CASE("a known finding does not excuse a crash in another function") {
  const std::string way = GENERATE("-at", "-fatal");
  const UnrulyProject project("chest" + way);
  REQUIRE(fuzz(project) == 1);
  const std::string signature = project.check("fuzz/").facts.signature;
  CHECK_THAT(signature, contains("/open_chest/step"));
  project.add_settings(known_entry(signature));
  CHECK(fuzz(project) == 0);

  project.write_stage("yard", "bell" + way);
  CHECK(fuzz(project) == 1);
  CHECK_THAT(project.check("fuzz/").facts.signature, contains("/ring_bell/step"));
}

TEST_CASE("a signature with one function still excuses a finding, but never two") {
  const UnrulyProject project("chest-fatal");
  project.add_settings(known_entry("crash/SIGABRT/fatal"));
  CHECK(fuzz(project) == 0);
  CHECK_THAT(project.check("fuzz/").message,
             contains("narrow its signature to crash/SIGABRT/fatal/open_chest"));
  project.write_stage("attic", "bell-fatal");
  CHECK(fuzz(project) == 1);
  CHECK_THAT(project.check("fuzz/").message, contains("fits 2 findings"));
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
  if (masked_when_approved) {
    CHECK(status_with("tune veil 0.6\ntune moon 9") == 1);
  }
}

TEST_CASE("a finding that never reproduced is not called fixed") {
  const UnrulyProject project("tires");
  REQUIRE(fuzz(project) == 1);
  const SubprocessResult replay = project.run({"run", project.check("fuzz/").tape});
  CHECK_THAT(replay.out, contains("never reproduced") && !contains("fixed"));
}

}  // namespace
}  // namespace playproof
