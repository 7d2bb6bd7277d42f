#include "harness/green/unruly_project.hpp"

// What git tracks, and is gone with all its checks, is missed.
namespace playproof {
namespace {

void commit_scene_and_regression(const UnrulyProject& project,
                                 const std::string& golden = "golden") {
  project.write(golden + "/unruly/rest.tape", "#: rules-only\nshot rest\n");
  project.write("fuzz/corpus/unruly/bug.tape", "wait 1\n");
  project.write("fuzz/corpus/unruly/other.tape", "wait 2\n");
  project.commit();
}

SubprocessResult check_files(const UnrulyProject& project, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"verify", "--layer", "structure"});
  return project.run(flags);
}

TEST_CASE("scenes or regressions that git tracks at HEAD or at the base must not all be gone") {
  const auto [removed, folder] = GENERATE(table<std::string, std::string>({
      {"golden", "golden/unruly"},
      {"golden/unruly", "golden/unruly"},
      {"golden/unruly/rest.tape", "golden/unruly"},
      {"fuzz", "fuzz/corpus/unruly"},
  }));
  CAPTURE(removed);
  const UnrulyProject project;
  commit_scene_and_regression(project);
  REQUIRE(check_files(project).status == 0);
  fs::remove_all(project / removed);
  CHECK(check_files(project).status == 1);
  CHECK_THAT(project.check("gone/" + folder).message, contains("are gone, though git tracks"));

  project.commit();
  CHECK(check_files(project).status == 0);
  CHECK(check_files(project, {"--changed-since", "HEAD~"}).status == 1);
  CHECK_THAT(project.check("gone/" + folder).message, contains("at HEAD~"));
  project.add_settings("[paths]\nignore = [\"" + folder + "\"]\n");
  CHECK(check_files(project, {"--changed-since", "HEAD~"}).status == 0);
}

TEST_CASE("goldens may move, but not go with the setting that named them") {
  const UnrulyProject project;
  project.add_settings("[paths]\ngolden = \"shots\"\n");
  commit_scene_and_regression(project, "shots");
  project.add_settings("");
  fs::rename(project / "shots", project / "golden");
  CHECK_THAT(check_files(project).out, contains("PASSED") && !contains("removed"));
  fs::remove_all(project / "golden");
  CHECK_THAT(check_files(project).out, contains("git tracks shots/unruly/rest.tape at HEAD"));
}

TEST_CASE("goldens that the base has gained since the two parted are not missed") {
  const UnrulyProject project;
  project.commit();
  commit_scene_and_regression(project);
  project.git({"branch", "ahead"});
  project.git({"checkout", "--quiet", "HEAD~"});
  CHECK(check_files(project, {"--changed-since", "ahead"}).status == 0);
}

TEST_CASE("goldens in a submodule that was never checked out are missed") {
  const UnrulyProject project;
  project.commit();
  project.git(
      {"update-index", "--add", "--cacheinfo", "160000," + std::string(40, '1') + ",golden"});
  project.git({"commit", "--quiet", "--message", "submodule"});
  fs::create_directory(project / "golden");
  CHECK_THAT(check_files(project).out, contains("the scenes in golden/unruly are gone"));
}

TEST_CASE("a single file that has been removed since HEAD is named") {
  const UnrulyProject project;
  commit_scene_and_regression(project);
  fs::remove(project / "fuzz/corpus/unruly/bug.tape");
  CHECK(check_files(project).status == 0);
  CHECK_THAT(project.summary(), contains("removed since HEAD: fuzz/corpus/unruly/bug.tape"));
}

TEST_CASE("a base is looked at in a repository whose HEAD has no commit yet") {
  const UnrulyProject project;
  project.commit();
  project.git({"tag", "base"});
  project.git({"checkout", "--quiet", "--orphan", "unborn"});
  CHECK(check_files(project, {"--changed-since", "base"}).status == 0);
}

TEST_CASE("a git that cannot say what it tracks is no proof that nothing is gone") {
  const UnrulyProject project;
  project.commit();
  project.write(".git/config", "[broken");
  CHECK(check_files(project).status != 0);
  CHECK_THAT(check_files(project).out, contains("git cannot say what it tracks"));
}

}  // namespace
}  // namespace playproof
