#include "program_project.hpp"

namespace playproof {
namespace {

TEST_CASE("every source of chance comes from the seed") {
  const ProgramProject project("clocks", {"chance"});
  const nlohmann::json first = project.after("seed 1\nwait 2").at("texts");
  const nlohmann::json other = project.after("seed 2\nwait 2").at("texts");
  REQUIRE(first.size() == 9);
  CHECK(project.after("seed 1\nwait 2").at("texts") == first);
  for (std::size_t i = 0; i < first.size(); ++i) {
    CHECK(first.at(i) != other.at(i));
  }
}

TEST_CASE("a tick is a sixtieth of a second, whatever a program waits for") {
  CHECK(ProgramProject("clocks", {"spin"}).text_after("wait 150") == "second 2");
  CHECK(ProgramProject("clocks", {"timer"}).text_after("wait 63") == "rings 10");
  CHECK(ProgramProject("clocks", {"slow"}).text_after("wait 62") == "frame 12");
  CHECK(ProgramProject("clocks", {"on-change"}).text_after("wait 60s\ntap a\nwait 2") ==
        "presses 1");
}

TEST_CASE("threads run in the seed's order, and go back with the process") {
  const ProgramProject project("clocks", {"threads"});
  const auto seen =
      project.snapshots("wait 20\nsave a\nwait 40\nsnapshot\nload a\nwait 40\nsnapshot\n");
  const std::string order = seen[0].at("texts").at(0);
  CHECK(order.size() == 30);
  CHECK(seen[1] == seen[0]);
  CHECK(project.text_after("wait 60") == order);
  CHECK(project.text_after("seed 9\nwait 60") != order);
}

TEST_CASE("sound runs on the virtual clock") {
  CHECK(ProgramProject("clocks", {"callback"}).text_after("wait 30") == "called");
  const ProgramProject mixer("clocks", {"sound"});
  CHECK(mixer.text_after("tap a\nwait 50") == "sounding");
  CHECK(mixer.text_after("tap a\nwait 70") == "over");
  CHECK(mixer.run({"run", "-"}, "game it\nwait 1\nheard \"sound 1\" none\n").status == 0);
  CHECK(mixer.run({"run", "-"}, "game it\ntap a\nheard \"sound 1\" none\n").status == 1);
}

TEST_CASE("what a program writes and how far it has read go back with it") {
  const ProgramProject project("meddler", {"diary", "."});
  project.write("letters", "xyz");
  // The long waits leave forks behind.
  const auto seen = project.snapshots(
      "tap a\nwait 450\nsave one\ntap b\nwait 450\nsnapshot\nload one\ntap c\nwait 2\nsnapshot\n"
      "load one\nwait 2\nsnapshot\n");
  CHECK(seen[0].at("texts").at(0) == "diary:ab letter:y");
  CHECK(seen[1].at("texts").at(0) == "diary:ac letter:y");
  CHECK(seen[2].at("texts").at(0) == "diary:a letter:x");
  CHECK_FALSE(project.has("diary"));
}

TEST_CASE("where a fork cannot serve, replay does") {
  const ProgramProject project("clocks", {"pipe"});
  const auto seen =
      project.snapshots("wait 300\nsave a\nwait 7\nsnapshot\nload a\nwait 7\nsnapshot\n");
  CHECK(seen[0] == seen[1]);
  CHECK_THAT(project.run({"list"}).out,
             Catch::Contains("by replay from the start: it writes to a pipe"));
}

TEST_CASE("a program that is not deterministic is told so, and nothing else") {
  const ProgramProject project("clocks", {"unsteady"}, "monkey.ticks = 3000\n");
  CHECK(project.run({"verify", "--layer", "monkey"}).status == 1);
  REQUIRE(project.checks().size() == 1);
  CHECK_THAT(project.check("determinism").message,
             Catch::Contains("first differs at tick 20") &&
                 Catch::Contains("reads /proc/sys/kernel/random/uuid"));
}

TEST_CASE("input arrives as events and as polled state") {
  const ProgramProject project("controls");
  const auto seen = [&](const std::string& lines) {
    return project.after("wait 2\n" + lines + "\nwait 2").at("texts");
  };
  using Texts = nlohmann::json;
  CHECK(seen("down a") ==
        Texts::array({"events +A typed:a ", "a=1 mouse=0,0,0 fingers=0 pad=0,0"}));
  CHECK(seen("down a\nwait 1\nup a\ndown shift\ndown a").at(0) ==
        "events +A typed:a -A +Left Shift +A typed:A ");
  CHECK(seen("pointer down 160 100") ==
        Texts::array({"events click:160,100 ", "a=0 mouse=160,100,1 fingers=0 pad=0,0"}));
  CHECK(seen("pointer down 160 100 2") ==
        Texts::array({"events finger ", "a=0 mouse=0,0,0 fingers=1 pad=0,0"}));
  CHECK(seen("down pad-b\naxis left-x 1") ==
        Texts::array({"events button:1 ", "a=0 mouse=0,0,0 fingers=0 pad=1,32767"}));
}

TEST_CASE("after a program quits, ticks pass and states still load") {
  const ProgramProject project("quest");
  const auto seen = project.snapshots(
      "wait 2\ntap space\nwait 2\ntap a\ntap enter\nuntil texts has \"Quit\" within 1s\nsave menu\n"
      "tap enter\nwait 100\nsnapshot\nload menu\ntap down\nwait 1\ntap enter\nwait 3\nexpect texts "
      "has field\nsnapshot\n");
  CHECK(seen[0].at("state") == "quit");
  CHECK(seen[0].at("tick") > 100);
  CHECK(seen[1].at("state") == "play");
  const SubprocessResult wrong =
      project.run({"run", "-"}, "game it\nwait 2\nexpect texts has \"Game over\"\n");
  CHECK(wrong.status == 1);
  CHECK(project.run({"run", "-"}, "game it\nexpect texts[0] == Press\n").status == 2);
  CHECK_THAT(wrong.err, Catch::Contains("Press Space"));
}

}  // namespace
}  // namespace playproof
