#include "harness/support/program.hpp"
#include "layers/unit/catch_report.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

TEST_CASE("a unit test is judged by its reporter, whatever it prints or exits with") {
  const ScratchProject project("broken_games");
  CHECK(project.run({"verify", "tricky", "--layer", "unit"}).status == 1);
  for (const char* name : {"talks of failure", "may fail", "should fail", "leaves*"}) {
    CAPTURE(name);
    CHECK(project.check(name).status == Status::passed);
  }
  for (const auto& [name, message] :
       {std::pair("asserts nothing", "it asserts nothing"),
        {"leaves early", "it exited before its end"},
        {"ought to fail", "it is marked [!shouldfail], and did not fail"},
        {"misses 142", ": 3 == 4"},
        {"throws in", ": no such level"}}) {
    CHECK(project.check(name).status == Status::failed);
    CHECK_THAT(project.check(name).message, contains(message));
  }
  CHECK(project.check("misses 142").expected == "CHECK( lives() == 4 )");
  CHECK_THAT(project.check("misses 142").details, contains("with level := 7"));
}

/// Runs the unit layer with a test program that does this first, and then what it should.
SubprocessResult with_test_program(const ScratchProject& project, const std::string& script,
                                   const std::string& check = "*passes") {
  fs::create_directories(project / "bin");
  fs::copy_file(built_program("broken_games"), project / "bin/runner",
                fs::copy_options::skip_existing);
  const fs::path program = project.write(
      "bin/faulty_tests", "#!/bin/sh\n" + script + "\nexec " +
                              shell_line(std::array{built_program("faulty_tests").string()}) +
                              " \"$@\"\n");
  fs::permissions(program, fs::perms::owner_all);
  return run_subprocess(
      {.words = {project / "bin/runner", "verify", "faulty", "--layer", "unit", "--check", check},
       .folder = project.path()});
}

TEST_CASE("a test program that is killed is tried again, and has neither passed nor failed") {
  const ScratchProject project("broken_games");
  const auto run_with = [&](const std::string& script) {
    return with_test_program(project, script);
  };
  CHECK(run_with(R"(case $2 in --reporter) mkdir tried && kill -KILL $$;; esac)").status == 0);
  CHECK(run_with(R"(case $2 in --reporter) kill -TERM $$;; esac)").status == 3);
  CHECK_THAT(project.check("passes").message, contains("was killed by SIGTERM"));
  CHECK_THAT(run_with("echo a case that passes; kill -KILL $$").err, contains("killed by SIGKILL"));
}

TEST_CASE("a list of cases that is cut short is not taken for the whole") {
  const ScratchProject project("broken_games");
  CHECK(with_test_program(project, "echo a case that passes; kill -SEGV $$", "*").status == 1);
  CHECK_THAT(project.check("test-program").message, contains("while listing its cases"));
}

TEST_CASE("the reports of Catch2 3 are read too") {
  const CaseReport skipped = read_case_report(R"(<?xml version="1.0" encoding="UTF-8"?>
<Catch2TestRun name="t" rng-seed="1" xml-format-version="3" catch2-version="3.4.0">
  <TestCase name="a &amp; b" filename="t.cpp" line="3">
    <Skip filename="t.cpp" line="4">later</Skip>
    <OverallResult success="true" skips="1"/>
  </TestCase>
  <OverallResults successes="0" failures="0" expectedFailures="0" skips="1"/>
</Catch2TestRun>)",
                                              "a & b");
  CHECK(skipped.ended);
  CHECK(skipped.skipped);
  CHECK(read_case_report(R"(<Catch2TestRun><OverallResults successes="0"/></Catch2TestRun>)", "a")
            .absent);
  CHECK_FALSE(read_case_report(R"(<Catch2TestRun><TestCase name="a"><Over)", "a").ended);
}

}  // namespace
}  // namespace playproof
