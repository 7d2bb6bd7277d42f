#include <algorithm>

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

void run_shard(const ScratchProject& project, const std::string& shard, const std::string& out) {
  project.run(
      {"verify", "healthy", "crashing", "--layer", "structure", "--shard", shard, "--out", out});
}

SubprocessResult merge(const ScratchProject& project, std::vector<std::string> folders) {
  folders.insert(folders.begin(), "merge");
  folders.insert(folders.end(), {"--out", "reports/out"});
  return project.run(folders);
}

std::vector<std::string> sorted_names(const std::vector<CheckResult>& checks) {
  std::vector<std::string> names;
  std::ranges::transform(checks, std::back_inserter(names),
                         [](const auto& check) { return check.game + check.name; });
  std::ranges::sort(names);
  return names;
}

TEST_CASE("merged shards hold exactly the checks of the whole run") {
  const ScratchProject project("broken_games");
  project.run({"verify", "healthy", "crashing", "--layer", "structure"});
  const std::vector<std::string> whole = sorted_names(project.checks());
  for (const std::string index : {"1", "2", "3"}) {
    run_shard(project, index + "/3", index);
  }
  CHECK(merge(project, {"3", "1", "2"}).status == 0);
  CHECK(sorted_names(project.checks()) == whole);
}

TEST_CASE("merge fails when a shard is missing, doubled, unfinished or from another build") {
  const ScratchProject project("broken_games");
  run_shard(project, "1/2", "a");
  run_shard(project, "2/2", "b");
  REQUIRE(merge(project, {"a", "b"}).status == 0);
  std::vector<std::string> folders{"a", "b"};
  std::string fault;
  SECTION("missing") {
    folders = {"a"};
    fault = "shard 2/2 of";
  }
  SECTION("never written") {
    folders.emplace_back("c");
    fault = "c/report.json";
  }
  SECTION("doubled") {
    folders.emplace_back("a");
    fault = "is doubled";
  }
  SECTION("of another split") {
    run_shard(project, "2/3", "b");
    fault = "one of 3 shards";
  }
  SECTION("of another command") {
    project.run({"verify", "healthy", "--layer", "structure", "--shard", "2/2", "--out", "b"});
    fault = "is missing";
  }
  SECTION("unfinished") {
    std::string text = project.read("b/report.json");
    project.write("b/report.json",
                  text.replace(text.find("\"finished\": true"), 16, "\"finished\": false"));
    fault = "b is unfinished";
  }
  SECTION("from other data") {
    project.write("fuzz/corpus/healthy/new.tape", "");
    run_shard(project, "2/2", "b");
    fault = "b is from another build";
  }
  const SubprocessResult result = merge(project, folders);
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains(fault));
  CHECK_THAT(project.read("reports/out/report.json"), contains(R"("passed": false)"));
}

TEST_CASE("merging nothing, or into a shard, is bad usage") {
  const ScratchProject project("broken_games");
  CHECK(merge(project, {}).status == 2);
  CHECK(merge(project, {"nowhere"}).status == 2);
  run_shard(project, "1/1", "reports/out");
  CHECK(merge(project, {"reports/out"}).status == 2);
}

TEST_CASE("merged campaigns share their ticks, findings and what they saw") {
  const ScratchProject project("broken_games");
  for (const std::string index : {"1", "2"}) {
    project.run({"monkey", "faulty", "--ticks", "200k", "--shard", index + "/2", "--out",
                 "faulty" + index});
    project.run({"monkey", "healthy", "--ticks", "200k", "--shard", index + "/2", "--out",
                 "healthy" + index});
  }
  CHECK(project.run({"monkey", "healthy", "--ticks", "8", "--out", "brief"}).status == 1);
  CHECK(merge(project, {"brief", "healthy1", "healthy2"}).status == 0);
  CHECK(project.check("fuzz").facts.as<MonkeyFacts>().ticks >= 200'000);

  CHECK(merge(project, {"faulty1", "faulty2"}).status == 1);
  CHECK(std::ranges::count(project.checks(), "fuzz/invariant/stays-inside", &CheckResult::name) ==
        1);
  fs::remove_all(project / "faulty1");
  fs::remove_all(project / "faulty2");
  CHECK(project.run({"run", project.check("stays-inside").tape}).status == 1);
}

}  // namespace
}  // namespace playproof
