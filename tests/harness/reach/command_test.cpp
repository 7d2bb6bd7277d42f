#include <nlohmann/json.hpp>

#include "harness/reach/night_search.hpp"
#include "harness/support/program.hpp"
#include "image/image.hpp"
#include "testing/catch.hpp"

namespace playproof::reach {
namespace {

using Json = nlohmann::json;

struct ReachRun {
  int status = 0;
  Json json;

  Json goal(const std::string& name) const {
    for (const Json& entry : json.at("goals")) {
      if (entry.at("name") == name) {
        return entry;
      }
    }
    throw std::runtime_error("no goal " + name + " in " + json.dump());
  }
  std::string text(const std::string& name, const char* key) const { return goal(name).at(key); }
  std::string verdict(const std::string& name) const { return text(name, "verdict"); }
};

ReachRun reach_in(const ScratchProject& project, std::vector<std::string> words) {
  words.insert(words.begin(), {"reach", "--json"});
  const SubprocessResult result = project.run(words);
  INFO(result.err);
  return {result.status, Json::parse(result.out)};
}

/// The snapshot at the end of a tape.
Json end_of(const ScratchProject& project, const std::string& tape) {
  const fs::path file = project.write("ending.tape", read_file(tape) + "snapshot\n");
  return Json::parse(project.run({"run", file}).out);
}

/// Haetae must cross for the plate, and cannot climb out of the hollow.
std::string hollow_stage(const std::string& keys = "") {
  return stage_text(
      {"............", "...H.F.M.z.E", "#.##########", "#.##########", "############"},
      R"(z = { kind = "brazier" })", R"(exit_needs = ["z"])" + keys);
}

}  // namespace

TEST_CASE("a search from nothing finds the goals of Aquaris and the knots") {
  const ScratchProject project;
  const ReachRun aquaris = reach_in(project, {"aquaris"});
  CHECK(aquaris.status == 0);
  CHECK(end_of(project, aquaris.text("gem", "tape")).at("gems") == 1);
  CHECK(end_of(project, aquaris.text("kill", "tape")).at("kills") == 1);
  CHECK(end_of(project, aquaris.text("win", "tape")).at("won") == true);

  const std::string tape = reach_in(project, {"knot", "--goal", "knot-5"}).text("knot-5", "tape");
  CHECK(end_of(project, tape).at("knots_tied") == 5);
  CHECK(end_of(project, tape).at("hints") == 0);
  CHECK_THAT(read_file(tape), !contains("\ndown "));
}

TEST_CASE("the settings that reach a candle score of 49 exhaust 60") {
  const ScratchProject project;
  const ReachRun run = reach_in(project, {"candle"});
  CHECK(run.status == 0);
  CHECK(end_of(project, run.text("score-49", "tape")).at("score") == 49);
  CHECK(run.verdict("score-60") == "exhausted");
  CHECK(run.text("score-60", "expected") == "exhausted");
  CHECK(run.goal("score-60").at("tape").is_null());
  CHECK(run.goal("score-60").at("ticks_searched") > 1'000'000);
}

TEST_CASE("a budget in ticks or in time ends undecided") {
  const ScratchProject project;
  for (const char* budget : {"1000", "1ms"}) {
    const ReachRun run = reach_in(project, {"candle", "--goal", "score-60", "--budget", budget});
    CHECK(run.status == 1);
    CHECK(run.verdict("score-60") == "undecided");
  }
}

TEST_CASE("reach refuses bad input, and names the cause") {
  const ScratchProject project;
  project.write("my.toml", hollow_stage());
  project.write("uneven.toml", stage_text({"HFM.E", "####"}));
  project.write("startless.toml", stage_text({"HF..E", "#####"}));
  const auto refusal = [&](std::vector<std::string> words) {
    words.insert(words.begin(), "reach");
    const SubprocessResult result = project.run(words);
    CHECK(result.status == 2);
    return result.err;
  };
  CHECK_THAT(refusal({"candle", "--goal", "score-47"}), contains("did you mean"));
  CHECK_THAT(refusal({"candle", "--only", "fox"}), contains("no actors"));
  CHECK_THAT(refusal({"candle", "--budget", "soon"}), contains("--budget"));
  CHECK_THAT(refusal({"guardians", "--stage", "my.toml", "--only", "fax"}), contains("\"fox\"?"));
  CHECK_THAT(refusal({"guardians", "--stage", "my.toml", "--save"}), contains("own stages"));
  CHECK_THAT(refusal({"guardians", "--stage", "uneven.toml"}), contains("uneven.toml:6:"));
  CHECK_THAT(refusal({"guardians", "--stage", "startless.toml"}), contains("no start for magpie"));
}

TEST_CASE("any stage file is searched, drawn, and given a tape that can be moved") {
  const ScratchProject project;
  project.write("my.toml", hollow_stage());
  const ReachRun run = reach_in(project, {"guardians", "--stage", "my.toml", "--out", "here"});
  CHECK(run.status == 0);
  CHECK(read_png(run.text("clear", "picture")).width > 700);
  CHECK(reach_in(project, {"guardians", "--stage", "my.toml", "--only", "haetae,magpie"})
            .verdict("clear") == "exhausted");
  fs::remove(project / "my.toml");
  CHECK(end_of(project, run.text("clear", "tape")).at("state") == "cleared");
}

TEST_CASE("a failure names the first target that could not be got at") {
  const ScratchProject project;
  project.write("my.toml",
                stage_text({"###b#####.....", "#####...#.....", ".HFM....g..a.E", "##############"},
                           R"(a = { kind = "bell" }
                                         b = { kind = "bell" }
                                         g = { kind = "gate", needs = ["b"] })",
                           R"(exit_needs = ["a"])"));
  const ReachRun run = reach_in(project, {"guardians", "--stage", "my.toml", "--goal", "clear"});
  CHECK(run.status == 1);
  CHECK_THAT(run.text("clear", "message"), contains("the first target not got at is bell-b") &&
                                               contains("closest approach 1.80"));
}

TEST_CASE("a dead end comes with a tape into it, and fails the deep gate unless accepted") {
  const ScratchProject project;
  project.write("my.toml", hollow_stage());
  // Only the fox is needed, and it can climb out of a hollow of two.
  CHECK(reach_in(project, {"guardians", "--stage", "my.toml", "--dead-ends"}).status == 0);

  const Rows deep{"............", "...H.F.M.z.E", "#.##########",
                  "#.##########", "#.##########", "############"};
  const std::string brazier = R"(z = { kind = "brazier" })";
  project.write("my.toml", stage_text(deep, brazier, R"(exit_needs = ["z"])"));
  const ReachRun run = reach_in(project, {"guardians", "--stage", "my.toml", "--dead-ends"});
  CHECK(run.status == 1);
  CHECK(run.verdict("clear") == "reached");
  const std::string tape = run.json.at("dead_ends").at(0).at("tape");
  CHECK(end_of(project, tape).at("fox").at("y") == 5);
  CHECK_THAT(read_file(tape), contains("save last-chance"));

  const std::vector<std::string> gate{"verify", "--layer", "reach", "--stage", "my.toml"};
  project.run(gate);
  CHECK(project.check("no-dead-end").status == Status::failed);
  CHECK_THAT(project.check("fox-alone").message, contains("forbidden goal fox-alone is reached"));
  project.write("my.toml", stage_text(deep, brazier, "accepts_dead_ends = \"a lesson\""));
  project.run(gate);
  CHECK_THROWS(project.check("no-dead-end"));
}

TEST_CASE("a changed tile that opens a way round a gate fails the deep gate") {
  const ScratchProject project;
  const auto check_with_roof = [&](const std::string& roof) {
    project.write("my.toml", stage_text({roof, "b.HFM.g.E", "#########"},
                                        "b = { kind = \"bell\" }\n"
                                        R"(g = { kind = "gate", needs = ["b"] })",
                                        R"(no_way_round = ["g"])"));
    project.run({"verify", "--layer", "reach", "--stage", "my.toml", "--check", "*way-round*"});
    return project.check("way-round-g");
  };
  CHECK(check_with_roof("#########").status == Status::passed);
  CHECK_THAT(check_with_roof("#####...#").message,
             contains("forbidden goal way-round-g is reached"));
}

TEST_CASE("a hunt that cannot map every state says how much it covered") {
  const ScratchProject project;
  project.write("my.toml", hollow_stage());
  const ReachRun run =
      reach_in(project, {"guardians", "--stage", "my.toml", "--dead-ends", "--budget", "40k"});
  CHECK(run.status == 1);
  const Json hunt = run.json.at("dead_end_hunts").at(0);
  CHECK(hunt.at("complete") == false);
  CHECK_THAT(hunt.at("message").get<std::string>(), contains("states mapped are known to be safe"));
}

TEST_CASE("an order that can be broken fails") {
  const ScratchProject project;
  project.write("my.toml", stage_text({"......#....", "a.HFM.g.b.E", "###########"},
                                      R"(a = { kind = "bell" }
                                         b = { kind = "bell" }
                                         g = { kind = "gate", needs = ["a"] })",
                                      R"(order = ["a", "b"])"));
  const ReachRun run = reach_in(project, {"guardians", "--stage", "my.toml", "--deep"});
  CHECK(run.verdict("b-before-a") == "exhausted");
  CHECK(run.verdict("clear-before-b") == "reached");
}

}  // namespace playproof::reach
