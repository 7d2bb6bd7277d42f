#include "harness/green/unruly_project.hpp"

// A failure never reads as "nothing".
namespace playproof {
namespace {

TEST_CASE("in a partial clone whose remote is away, a review is an error") {
  const std::string filter = GENERATE("blob:none", "tree:0");
  const UnrulyProject project;
  project.write_scene("rest");
  project.approve();
  project.commit();
  project.write_scene("rest", "tune icon 9");
  project.approve();
  project.commit();
  project.git({"config", "uploadpack.allowFilter", "true"});
  project.git(
      {"clone", "--quiet", "--filter=" + filter, "file://" + project.path().string(), "copy"});
  fs::rename(project / ".git", project / "away");

  const SubprocessResult review =
      project.run({"golden", "review", "--base", "HEAD~1", "--project", "copy"});
  CHECK(review.status == 2);
  CHECK_THAT(review.err, contains("git ") && contains("failed"));
  if (filter == "tree:0") {
    CHECK(project.run({"verify", "--changed-since", "HEAD~1", "--project", "copy"}).status == 2);
  }
}

TEST_CASE("a verify that ends in an error leaves no report that says passed") {
  const UnrulyProject project;
  REQUIRE(project.run({"verify", "--layer", "structure"}).status == 0);
  std::vector<std::string> words{"verify"};
  SECTION("an unknown game") {
    words.emplace_back("nobody");
  }
  SECTION("an unknown flag") {
    words.emplace_back("--depe");
  }
  SECTION("bad settings") {
    project.add_settings("[pahts]\n");
  }
  SECTION("no stages") {
    fs::remove_all(project / "games");
  }
  CHECK(project.run(words).status == 2);
  CHECK_FALSE(fs::exists(project / "reports/out/summary.md"));
  CHECK(project.run({"merge", "reports/out", "--out", "merged"}).status == 2);
}

TEST_CASE("shards that planned different jobs do not merge green") {
  const UnrulyProject project;
  project.commit();
  project.git({"branch", "base"});
  project.write_stage("attic", "");
  project.commit();
  const auto shard = [&](const std::string& index) {
    project.run({"verify", "--changed-since", "base", "--shard", index + "/2", "--out",
                 "reports/" + index});
  };
  const std::vector<std::string> merge{"merge", "reports/1", "reports/2", "--out", "reports/out"};
  shard("1");
  shard("2");
  REQUIRE(project.run(merge).status == 0);

  project.git({"branch", "--force", "base", "HEAD"});
  shard("2");
  const SubprocessResult result = project.run(merge);
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains("planned different jobs") && contains("no shard ran unruly"));
}

TEST_CASE("a result that cannot be written is an error") {
  const UnrulyProject project;
  const SubprocessResult result = run_subprocess(
      {.words = {"sh", "-c", "\"$0\" list >/dev/full", built_program("unruly_games")},
       .folder = project.path()});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("cannot write to stdout"));
}

}  // namespace
}  // namespace playproof
