#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("a layer that is one more row is in the gate and in the reports for machines") {
  const ScratchProject project("toy_layer", "[monkey]\nticks = 20000\n");
  project.write("notes/healthy.txt", "");
  const SubprocessResult verify = project.run({"verify", "healthy"});
  CHECK(verify.status == 1);
  CHECK_THAT(verify.out, contains("FAILED healthy notes is-written: the note is blank") &&
                             contains("golden       notes"));
  CHECK_THAT(project.check("is-written").replay, contains("--layer notes --check is-written"));
  CHECK_THAT(project.read("reports/out/junit.xml"),
             contains(R"(<testsuite name="healthy.notes" tests="1" failures="1")"));
  CHECK_THAT(project.read("reports/out/summary.md"), contains("| golden | notes |"));
}

TEST_CASE("a layer that is one more row can be chosen, split into shards and merged") {
  const ScratchProject project("toy_layer");
  project.write("notes/healthy.txt", "walks");
  project.write("notes/walled.txt", "stops");
  CHECK_THAT(project.run({"verify", "--help"}).out, contains("behaviour, notes"));
  CHECK_THAT(project.run({"verify", "--layer", "note"}).err, contains("did you mean \"notes\"?"));
  for (const std::string shard : {"1", "2"}) {
    CHECK_THAT(project
                   .run({"verify", "healthy", "walled", "--layer", "notes", "--shard", shard + "/2",
                         "--out", shard})
                   .out,
               contains("PASSED: 1 passed"));
  }
  CHECK_THAT(project.run({"merge", "1", "2", "--out", "all"}).out,
             contains("PASSED: 2 passed") && contains("notes"));
  const SubprocessResult without =
      run_subprocess({.words = {built_program("broken_games"), "merge", "1", "2", "--out", "all"},
                      .folder = project.path()});
  CHECK_THAT(without.err, contains("unknown layer \"notes\""));
}

}  // namespace
}  // namespace playproof
