#include "harness/compare/two_builds.hpp"

namespace playproof {
namespace {

const std::string rules_file = "games/hopper/sim/rules.cpp";

TEST_CASE("two builds that play alike are the same, whatever the workers") {
  const TwoBuilds builds("");
  builds.edit_base(rules_file, "++state.charge;", "state.charge += 1;");
  const Json alone = builds.compared({"--jobs", "1"});
  CHECK(alone["same"] == true);
  CHECK(alone == builds.compared({"--jobs", "3"}));
  CHECK_THAT(builds.compare().out,
             contains("hopper: same. 1 changed line, all run. Nothing differs in 2.0 M ticks."));
}

TEST_CASE("a boundary that moves by one is found, shrunk and laid at its line") {
  const TwoBuilds builds("strict");
  const std::string line =
      builds.edit_base(rules_file, "full_charge + (world.strict ? 1 : 0)", "full_charge");
  const Json json = builds.compared();
  const Json found = builds.difference("score", json);
  CHECK(json["differences"].size() == 1);
  CHECK(found["kind"] == "state");
  CHECK(found["tick"] == 138);
  CHECK(found["inputs"] == 2);
  CHECK(found["before"] == "score = 1, sound \"coin\"");
  CHECK(found["after"] == "score = 0, no sound");
  CHECK(found["lines"] == Json{line});
  CHECK_THAT(found["leads_to"].get<std::string>(), contains("score ends at 0, not 1"));
  CHECK(json == builds.compared({"--jobs", "1"}));
}

TEST_CASE("a loud difference does not hide a quiet one") {
  const TwoBuilds builds("fast generous");
  builds.edit_base(rules_file, "(world.fast ? 2 : 1)", "1");
  builds.edit_base(rules_file, "world.generous && state.x > 200 ? 2 : 1", "1");
  builds.write("games/hopper/witnesses/field/flag.tape",
               "game hopper\nstage field\nstart\ndown right\nwait 300\n");
  const Json json = builds.compared();
  CHECK(builds.difference("x", json)["tick"] == 1);
  CHECK(json["games"][0]["judged_stages"] == Json{"field"});
  CHECK(builds.difference("score", json)["behind_another"] == true);
}

TEST_CASE("the hunt gets to later rounds and to several fingers") {
  const TwoBuilds builds("forgetful three-fingers");
  builds.edit_base(rules_file, "world.forgetful && state.round == 2 ? 0 : state.score",
                   "state.score");
  const Json json = builds.compared({"--ticks", "2M"});
  CHECK(builds.difference("score", json)["tick"] > 600);
  CHECK(builds.difference("x", json)["inputs"] == 4);
}

TEST_CASE("a sound and a drawing that differ are found, and can be kept as regressions") {
  const TwoBuilds builds("deaf mistranslated");
  const Json json = builds.compared();
  const Json sound = builds.difference("coin", json);
  const Json drawing = builds.difference("hud.banner", json);
  CHECK(sound["kind"] == "sound");
  CHECK(sound["before"] == "sine at 880 Hz, gain 0.2, 0.2 s");
  CHECK(sound["after"] == "none");
  CHECK(drawing["kind"] == "drawing");
  CHECK(drawing["tick"] == 300);
  CHECK_THAT(drawing["before"].get<std::string>(), contains("이겼다"));

  for (const Json& each : {sound, drawing}) {
    CHECK(builds.run({"keep", "--new", each["tape"]}).status == 0);
    CHECK_THAT(builds.run({"keep", "--old", each["tape"]}).out, contains("-2.tape"));
  }
  builds.run({"verify", "--layer", "monkey"});
  CHECK(std::ssize(builds.checks()) -
            std::ranges::count(builds.checks(), Status::skipped, &CheckResult::status) ==
        5);
  for (const CheckResult& check : builds.checks()) {
    CHECK(blocks(check) == check.name.ends_with("-2"));
  }
  CHECK_THAT(builds.check("coin-2").message, contains("coin is not heard"));
  CHECK_THAT(builds.run({"keep", sound["tape"]}).err, contains("--old or --new"));
  builds.write("plain.tape", "wait 1\n");
  CHECK_THAT(builds.run({"keep", "--old", "plain.tape"}).err,
             contains("it has no values to expect"));
}

TEST_CASE("a changed line that nothing runs leaves the comparison undecided") {
  const TwoBuilds builds("");
  const std::string line = builds.edit_base(rules_file, "state.round = -1;", "state.round = -2;");
  const Json json = builds.compared();
  CHECK(json["same"] == false);
  CHECK(json["differences"].empty());
  CHECK(json["lines_not_run"] == Json{line});
  CHECK_THAT(builds.compare().out, contains("undecided. 1 changed line, 1 never run: " + line));
}

TEST_CASE("a changed constant is laid at its line through the code that reads it") {
  const TwoBuilds builds("strict");
  const std::string line = builds.edit_base(rules_file, "full_charge = 137", "full_charge = 136");
  CHECK(builds.difference("score", builds.compared())["lines"] == Json{line});
}

TEST_CASE("a build that crashes differs from one that does not") {
  for (const bool in_base : {true, false}) {
    const TwoBuilds builds(in_base ? "" : "crashes", in_base ? "crashes" : "");
    const Json found = builds.difference("(ending)", builds.compared());
    CHECK(found["tick"] >= 150);
    CHECK_THAT(found[in_base ? "before" : "after"].get<std::string>(),
               contains("crashed with SIGABRT"));
    CHECK(found[in_base ? "after" : "before"] == "the game goes on");
  }
}

TEST_CASE("the monkey names the lines that play never ran") {
  const TwoBuilds builds("");
  const std::string line = builds.edit_base(rules_file, "state.round = -1;", "");
  const std::string number = line.substr(line.find(':') + 1);
  const SubprocessResult monkey = builds.run({"monkey", "hopper", "--coverage"});
  CHECK(monkey.status == 0);
  CHECK_THAT(monkey.out,
             contains(rules_file + ": ") && contains(number + "\n") && !contains("senses.hpp"));
  CHECK_THAT(builds.read("reports/out/hopper/monkey/coverage.lcov"),
             contains("DA:" + number + ",0\n") && contains("view/senses.hpp\nDA:"));
  CHECK_THAT(builds.run({"monkey", "hopper", "--coverage", "--untraced"}).out,
             contains("what ran is not known"));
}

}  // namespace
}  // namespace playproof
