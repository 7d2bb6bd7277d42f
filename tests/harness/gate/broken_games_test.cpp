#include <algorithm>

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

constexpr std::string_view quick_settings =
    "[monkey]\nticks = 60_000\n[reach]\nticks = 20_000_000\n[limits]\nhang_seconds = 0.4\n";

CheckResult result_in(const std::vector<CheckResult>& checks, std::string_view game,
                      std::string_view layer, std::string_view part) {
  const auto found = std::ranges::find_if(checks, [&](const CheckResult& check) {
    return check.game == game && check.layer == layer && check.name.find(part) != std::string::npos;
  });
  INFO(game << " " << layer << " " << part);
  REQUIRE(found != checks.end());
  return *found;
}

TEST_CASE("the gate reports a crash, a hang and a static, each with a tape, and goes on") {
  const ScratchProject project("broken_games", quick_settings);
  const SubprocessResult gate =
      project.run({"verify", "crashing", "hanging", "hoarding", "healthy"});
  CHECK(gate.status == 1);
  const std::vector<CheckResult> checks = project.checks();
  for (const auto& [game, signature] : {std::pair{"crashing", "crash/SIGSEGV"},
                                        {"hanging", "hang"},
                                        {"hoarding", "determinism/x"}}) {
    const CheckResult finding = result_in(checks, game, "monkey", signature);
    CHECK(finding.status == Status::failed);
    CHECK_THAT(gate.out, contains(finding.expected));
    CHECK_THAT(gate.out, contains(finding.happened));
    CHECK_THAT(gate.out, contains(finding.replay));
    const SubprocessResult replay = project.run({"run", finding.tape});
    CHECK(replay.status == 1);
    CHECK_THAT(replay.out, contains("reproduced"));
    CHECK(result_in(checks, game, "structure", "flag-is-inside").status == Status::passed);
  }
  const CheckResult crash = result_in(checks, "crashing", "monkey", "crash");
  CHECK_THAT(crash.details, contains("fall_over"));
  CHECK_THAT(crash.details, contains("last good snapshot"));
  CHECK(std::ranges::none_of(
      checks, [](const auto& check) { return check.game == "healthy" && blocks(check); }));
}

TEST_CASE("the unit layer reports each case, and survives one that crashes") {
  const ScratchProject project("broken_games");
  CHECK(project.run({"verify", "faulty", "--layer", "unit"}).status == 1);
  CHECK(project.check("a case that passes").status == Status::passed);
  CHECK(project.check("a case that crashes").status == Status::failed);
  CHECK(project.check("a property that fails").status == Status::failed);
  const CheckResult failed = project.check("a case that fails");
  CHECK(failed.status == Status::failed);
  CHECK_THAT(failed.message + failed.happened + failed.details, contains("99 == 120"));
}

TEST_CASE("the structure layer fails on a broken rule") {
  const ScratchProject project("broken_games");
  CHECK(project.run({"verify", "faulty", "--layer", "structure"}).status == 1);
  const CheckResult rule = project.check("flag-is-inside");
  CHECK(rule.message == "the flag at 30 is behind the wall");
  CHECK_THAT(rule.replay, contains("verify faulty --layer structure --check flag-is-inside"));
  CHECK(fs::exists(rule.tape));
}

TEST_CASE("the reach layer fails on a goal behind a wall") {
  const ScratchProject project("broken_games", quick_settings);
  CHECK(project.run({"verify", "faulty", "--layer", "reach"}).status == 1);
  CHECK(project.check("flag").status == Status::failed);
  CHECK(project.run({"run", project.check("flag").tape}).status == 0);
}

TEST_CASE("the lint names each impurity, and what to use instead") {
  const ScratchProject project(
      "broken_games", "[paths]\ngames = \"tests/broken\"\n[limits]\ngame_file_lines = 40\n");
  project.copy_from_source("tests/broken");
  project.write("tests/broken/impure/sim/more.hpp",
                "#include \"helper.hpp\"\n#  include <SDL2/SDL.h>\n");
  project.write("tests/broken/impure/helper.hpp",
                "#include <GL/gl.h>\n#include \"view/draw.hpp\"\n");
  project.write("tests/broken/impure/view/long.hpp", std::string(41, '\n'));
  const SubprocessResult lint = project.run({"lint", "impure"});
  if (lint.err.find("built with sanitizers") != std::string::npos) {
    CHECK(lint.status == 2);
    return;
  }
  CHECK(lint.status == 1);
  for (const char* part :
       {"wander.cpp:4: sim/ includes cstdio, an I/O header", "more.hpp:2: sim/ includes SDL2/SDL.h",
        "helper.hpp:1: sim/ includes GL/gl.h", "helper.hpp:2: sim/ includes view/draw.hpp",
        "a clock; count ticks", "sim/ uses rand, an unseeded", "playproof/math.hpp",
        "mutable global impure::last_stride", "::calls",
        "long.hpp: 41 lines, over the limit of 40"}) {
    CHECK_THAT(lint.out, contains(part));
  }
  CHECK_THAT(lint.out, !contains("fmod") && !contains("longest_stride") && !contains("paces"));
  CHECK(project.run({"lint", "healthy"}).status == 0);
}

}  // namespace
}  // namespace playproof
