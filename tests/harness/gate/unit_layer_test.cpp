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
