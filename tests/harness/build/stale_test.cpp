#include "harness/build/user_project.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("a runner is stale by what its sources hold, and by nothing else") {
  const UserProject project;
  const fs::path runner = project.root() / "build/bin/playproof";
  const fs::file_time_type built = fs::last_write_time(runner);
  fs::last_write_time(project.rules_file(), built + std::chrono::seconds(1));
  CHECK(project.run({"verify"}).status == 0);
  CHECK(fs::last_write_time(runner) == built);

  INFO("a copy cannot be built where it lies, and is judged by its own sources");
  const fs::path copy = project / "copy";
  fs::copy(project.top(), copy, fs::copy_options::recursive);
  CHECK(project.run({"verify"}, copy / "playproof").status == 0);
  UserProject::edit(copy / "src/rules.c", "100", "20");
  write_file(copy / "playproof/walk.tape", "game walk\nstart\n");
  for (const std::vector<std::string>& command : {std::vector<std::string>{"verify"},
                                                  {"reach", "walk"},
                                                  {"monkey", "walk"},
                                                  {"lint"},
                                                  {"run", "walk.tape"},
                                                  {"witness", "update"},
                                                  {"golden", "approve"},
                                                  {"mutate"},
                                                  {"compare", "--against", "HEAD"}}) {
    const SubprocessResult refused = project.run(command, copy / "playproof");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.out,
               contains("is stale") && contains("rules.c") && contains("cmake --build"));
  }
  CHECK(project.run({"list"}, copy / "playproof").status == 0);
  CHECK_THAT(project.run({"verify", "--project", copy / "playproof"}).out, contains("is stale"));
  fs::remove_all(copy / "src");
  fs::remove_all(copy / "playproof/games");
  CHECK(project.run({"verify"}, copy / "playproof").status == 0);

  INFO("a new source counts, and one that does not build leaves no pass behind");
  write_file(project.root() / "games/walk/more.c", "not C");
  const SubprocessResult broken = project.run({"verify"});
  CHECK(broken.status == 2);
  CHECK_THAT(broken.out, contains("more.c has changed") && contains("does not build"));
  CHECK_FALSE(fs::exists(project.root() / "reports/out/report.json"));
}

TEST_CASE("a checkout that shares a compiler cache with another is judged by its own sources") {
  const Layout batched{
      .settings = {"-DCMAKE_C_COMPILER_LAUNCHER=ccache", "-DCMAKE_UNITY_BUILD=ON"}};
  const UserProject first(batched);
  const UserProject second(batched);
  CHECK(second.run({"verify"}).status == 0);
  second.wall_off_exit();
  CHECK(second.run({"verify"}).status == 1);
}

TEST_CASE("a source that is put back with its old time is built again") {
  const UserProject project;
  const fs::file_time_type saved = fs::last_write_time(project.rules_file());
  project.wall_off_exit();
  CHECK(project.run({"verify"}).status == 1);
  UserProject::edit(project.rules_file(), "LENGTH 20", "LENGTH 100");
  fs::last_write_time(project.rules_file(), saved);
  const SubprocessResult mended = project.run({"verify"});
  CHECK(mended.status == 0);
  CHECK_THAT(mended.out, contains("rules.c has changed"));
}

TEST_CASE("a link that leads to another source makes the runner stale") {
  const UserProject project({.sources = Layout::Sources::file_link});
  const fs::path other = project.top() / "src/other.c";
  fs::copy_file(project.rules_file(), other);
  UserProject::edit(other, "100", "20");
  fs::last_write_time(other, fs::last_write_time(project.rules_file()));
  fs::remove(project.root() / "games/walk/rules.c");
  fs::create_symlink(other, project.root() / "games/walk/rules.c");
  const SubprocessResult gate = project.run({"verify"});
  CHECK(gate.status == 1);
  CHECK_THAT(gate.out, contains("exit"));
}

TEST_CASE("deep checks are left out only for a change that play cannot depend on") {
  const UserProject project;
  const auto runs_deep = [&] {
    project.must({"build/bin/playproof", "verify", "--layer", "reach", "--changed-since", "HEAD"});
    return read_file(project.root() / "reports/out/report.json").find("beyond") !=
           std::string::npos;
  };
  write_file(project.top() / "README.md", "A walk.\n");
  CHECK_FALSE(runs_deep());
  write_file(project.top() / "data/level.bin", "anything that the game may read");
  CHECK(runs_deep());
  project.commit();
  CHECK_FALSE(runs_deep());

  project.must({"git", "update-index", "--assume-unchanged", "../data/level.bin"});
  write_file(project.top() / "data/level.bin", "another level");
  CHECK(runs_deep());
  project.must({"git", "update-index", "--no-assume-unchanged", "../data/level.bin"});

  write_file(project.top() / ".gitignore", "build\nreports\nrules.c\n");
  project.must({"git", "rm", "--cached", "../src/rules.c"});
  project.commit();
  CHECK(runs_deep());
}

TEST_CASE("mutants are put into a library, and behind a link, without touching either") {
  const UserProject project(
      {.sources = GENERATE(Layout::Sources::library, Layout::Sources::folder_link)});
  const SubprocessResult run = project.run({"mutate", "--sample", "5", "--ticks", "20k"});
  INFO(run.out);
  CHECK(run.status <= 1);
  CHECK_THAT(read_file(project.root() / "reports/out/mutate/report.json"),
             contains("../src/rules.c") && contains("\"caught\""));
  CHECK(project.shell({"git", "status", "--porcelain"}).out.empty());
}

TEST_CASE("the lint reads what sim/ includes from anywhere") {
  const UserProject project({.cmake = "include_directories(\"${top}/include\")"});
  write_file(project.root() / "games/walk/sim/more.c", "#include \"noisy.h\"\nint more(void);\n");
  write_file(project.top() / "include/noisy.h", "#include <stdio.h>\n");
  const SubprocessResult lint = project.run({"lint"});
  CHECK(lint.status == 1);
  CHECK_THAT(lint.out, contains("noisy.h:1: sim/ includes stdio.h"));
}

}  // namespace
}  // namespace playproof
