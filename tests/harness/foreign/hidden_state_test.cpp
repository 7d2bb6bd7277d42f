#include <fmt/core.h>

#include "harness/support/program.hpp"
#include "testing/catch.hpp"

// State that is not in a game's own variables. See tests/foreign/trapdoor.
namespace playproof {
namespace {

struct TrapdoorProject : ScratchProject {
  TrapdoorProject() : ScratchProject("unsaved_games") {}

  SubprocessResult play(std::string_view stage, std::string_view lines) const {
    return run({"run", "-"}, fmt::format("game trapdoor\nstage {}\nstart\n{}", stage, lines));
  }
  SubprocessResult seek(const std::string& stage, const std::string& goal) const {
    return run({"reach", "trapdoor", "--stage", stage, "--goal", goal});
  }
};

constexpr auto to_the_trap = "down left\nuntil x == 0 within 5s\nup left\n";
constexpr auto to_the_vault = "down right\nuntil x == 620 within 20s\nup right\n";

TEST_CASE("a snapshot holds what libraries and the kernel keep for a game") {
  const std::string stage = GENERATE(
      "getline", "asprintf", "asprintf-in-play", "open-memstream", "reallocarray", "wcsdup",
      "realpath", "library-constructor", "tsearch", "hsearch", "strtok", "initstate", "lcong48",
      "localtime", "stringstream", "ftell", "lseek", "opened-before-main", "fclose", "readdir",
      "ifstream", "fread", "pread", "readv", "recv", "fstat", "uname", "thread");
  CAPTURE(stage);
  const TrapdoorProject project;
  CHECK_THAT(project.play(stage, fmt::format("{}{}", to_the_trap, to_the_vault)).err,
             contains("619"));
  const SubprocessResult back =
      project.play(stage, fmt::format("save here\n{0}save sprung\nload here\n{1}load sprung\n"
                                      "load here\n{0}load here\n{1}",
                                      to_the_trap, to_the_vault));
  CHECK(back.status == 0);
  CHECK_THAT(project.seek(stage, "vault").out,
             contains("the forbidden goal vault is reached") && !contains("by replay"));
}

TEST_CASE("a search whose states a replay contradicts is made again by replay, and says why") {
  const std::string stage = GENERATE("outside-file", "outside-setenv");
  CAPTURE(stage);
  CHECK_THAT(TrapdoorProject().seek(stage, "vault").out,
             contains("the forbidden goal vault is reached") &&
                 contains("went back by replay, as snapshots miss some of its state") &&
                 contains("x is 620, where the search had 619"));
}

TEST_CASE("a game that maps memory goes back by replay from the first") {
  const TrapdoorProject project;
  CHECK(project
            .play("outside-mmap",
                  fmt::format("save here\n{}load here\n{}", to_the_trap, to_the_vault))
            .status == 0);
  CHECK_THAT(project.seek("outside-mmap", "vault").out,
             contains("the forbidden goal vault is reached") &&
                 contains("went back by replay, as it maps memory for itself"));
}

TEST_CASE("state that neither a snapshot nor init puts back is a failure, and never exhausted") {
  const SubprocessResult result = TrapdoorProject().seek("never-put-back", "vault");
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains("init does not put back") && !contains("exhausted"));
}

TEST_CASE("a hunt for dead ends is tested by replay too") {
  const TrapdoorProject project;
  CHECK_THAT(
      project
          .run({"reach", "trapdoor", "--stage", "outside-setenv", "--goal", "trap", "--dead-ends"})
          .out,
      contains("no dead end") && contains("went back by replay"));
}

}  // namespace
}  // namespace playproof
