// The built-in checks on a game of the SDK and on one behind an adapter.
#include "sloppy_project.hpp"

namespace playproof {
namespace {

class SloppyGames : public ScratchProject {
 public:
  SloppyGames() : ScratchProject("sloppy_games", "monkey.ticks = 100_000\n") {
    unsetenv(checks_off_variable);
  }

  int verify(const std::string& game, const std::string& stage) const {
    return run({"verify", game, "--layer", "monkey", "--stage", stage}).status;
  }
};

TEST_CASE("a fault that no check of a game describes is found in a runner") {
  const auto [game, stage, signature] = GENERATE(table<std::string, std::string, std::string>({
      {"careless", "overrun", "memory/heap-buffer-overflow/step"},
      {"careless", "leak", "leak/heap/remember_shot/"},
      {"careless", "hitch", "hitch/code/find_paths"},
      {"careless", "forgetful", "save/loses-progress/progress.best"},
      {"careless", "flash", "flash/general"},
      {"slapdash", "overrun", "memory/heap-buffer-overflow/shed_tick"},
      {"slapdash", "leak", "leak/heap/load_tools/"},
      {"slapdash", "files", "leak/file/open_log/"},
      {"slapdash", "hitch", "hitch/code/sort_tools"},
  }));
  INFO(game << " " << stage);
  const SloppyGames project;
  turn_on_only(split(signature, '/').front());
  CHECK(project.verify(game, stage) == 1);
  finding_in(project, signature);
}

TEST_CASE("sound games pass every built-in check that applies, and skip the rest") {
  const SloppyGames project;
  CHECK(project.verify("careless", "sound") == 0);
  for (const char* check : {"memory", "leak", "hitch", "save", "flash"}) {
    check_passes(project, check);
  }
  CHECK(project.check("frame-rate").status == Status::skipped);
  CHECK(project.verify("slapdash", "sound") == 0);
  for (const char* check : {"memory", "leak", "hitch"}) {
    check_passes(project, check);
  }
  CHECK(project.check("flash").message == "it draws nothing");
  CHECK(project.check("save").status == Status::skipped);
}

TEST_CASE("the gate leaves the deep ones out, and judges a finding's tape as a regression") {
  const SloppyGames project;
  const SubprocessResult quick = project.run({"verify", "careless", "--layer", "monkey"});
  CHECK_THAT(quick.out, contains("2 deep checks left out"));
  CHECK(results_of_check(project, "flash").empty());
  const CheckResult leak = project.check("leak/heap/");
  project.write("fuzz/corpus/careless/shots.tape", read_file(leak.tape));
  const auto regression = [&] {
    project.run({"verify", "careless", "--check", "corpus/shots"});
    return project.check("corpus/shots");
  };
  CHECK_THAT(regression().message, contains("reproduced: remember_shot"));

  project.write("playproof.toml", "[[known]]\ngame = 'careless'\nsignature = '" +
                                      leak.facts.signature +
                                      "'\nreason = 'Later.'\nexpires = 2999-01-01\n");
  CHECK(regression().status == Status::known);

  std::string tape = project.read("fuzz/corpus/careless/shots.tape");
  project.write("fuzz/corpus/careless/shots.tape",
                tape.replace(tape.find("stage leak"), 10, "stage sound"));
  CHECK(regression().message == "fixed");
}

TEST_CASE("in merged shards a finding takes the place of a pass") {
  const SloppyGames project;
  turn_on_only("leak");
  for (const char* stage : {"sound", "leak"}) {
    project.run(
        {"monkey", "careless", "--stage", stage, "--ticks", "50k", "--untraced", "--out", stage});
  }
  CHECK(project.run({"merge", "sound", "leak", "--out", "reports/out"}).status == 1);
  REQUIRE(results_of_check(project, "leak").size() == 1);
  CHECK(project.check("leak").status == Status::failed);
  CHECK(results_of_check(project, "flash").size() == 1);
}

}  // namespace
}  // namespace playproof
