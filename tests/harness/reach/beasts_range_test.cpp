#include "harness/reach/night_search.hpp"
#include "layers/reach/search/dead_ends.hpp"
#include "testing/catch.hpp"

// What each beast of Three Guardians can and cannot do, as the search finds it.
namespace playproof::reach {
namespace {

std::string ledge_verdict(const std::string& beast, int height) {
  Rows rows(4, "...........");
  rows.emplace_back(".........E.");
  rows.insert(rows.end(), height - 1, ".......####");
  rows.insert(rows.end(), {"HFM....####", "###########"});
  return NightSearch(stage_text(rows)).verdict("clear", {beast});
}

std::string pit_verdict(const std::string& beast, int width, std::vector<Tune> tunes = {}) {
  const std::string air(width, '.');
  Rows rows(4, "....." + air + "...");
  rows.insert(rows.end(), {"HFM.." + air + "..E", "#####" + std::string(width, '_') + "###"});
  return NightSearch(stage_text(rows), std::move(tunes)).verdict("clear", {beast});
}

}  // namespace

TEST_CASE("the search finds the ledges that each beast climbs, and no higher") {
  CHECK(ledge_verdict("haetae", 1) == "reached");
  CHECK(ledge_verdict("haetae", 2) == "exhausted");
  CHECK(ledge_verdict("fox", 2) == "reached");
  CHECK(ledge_verdict("fox", 3) == "exhausted");
  CHECK(ledge_verdict("magpie", 12) == "reached");
}

TEST_CASE("the search finds the pits that each beast crosses, and no wider") {
  CHECK(pit_verdict("haetae", 2) == "reached");
  CHECK(pit_verdict("haetae", 3) == "exhausted");
  CHECK(pit_verdict("fox", 4, {{"dash_seconds", "0"}}) == "reached");
  CHECK(pit_verdict("fox", 6, {{"dash_seconds", "0"}}) == "exhausted");
  CHECK(pit_verdict("fox", 6) == "reached");
  CHECK(pit_verdict("fox", 9) == "exhausted");
  CHECK(pit_verdict("magpie", 30) == "reached");
}

TEST_CASE("the search finds a leap that has almost nothing to spare") {
  CHECK(pit_verdict("fox", 8) == "reached");
}

TEST_CASE("Haetae climbs a stair that turns back on itself") {
  NightSearch night(stage_text({"..........", ".......E..", "....==####", "..==..####",
                                "##........", "####......", "######.HFM", "##########"}));
  CHECK(night.verdict("clear", {"haetae"}) == "reached");
}

TEST_CASE("the magpie squeezes between a fire and the roof") {
  NightSearch night(stage_text({"........", "........", "HFM.f..E", "########"},
                               R"(f = { kind = "fire", height = 2 })"));
  CHECK(night.verdict("clear", {"magpie"}) == "reached");
}

TEST_CASE("a waiting beast that a wind has tossed comes down again, and is no dead end") {
  NightSearch night(stage_text(
      {"..........", "..........", "..........", "..........", "HFM.w..p.E", "##########"},
      R"(w = { kind = "wind", height = 2 }
                                  p = { kind = "plate" })",
      R"(exit_needs = ["p"])"));
  const DeadEndHunt hunt = hunt_dead_ends(night.session(), night.request_for("clear"), 1);
  CHECK(hunt.found.empty());
  CHECK(hunt.stopped_by.empty());
}

TEST_CASE("the fox and the magpie get over the exit to a bead behind it") {
  NightSearch night(
      stage_text({"................", "................", "HFM.....E......*", "################"}));
  CHECK(night.verdict("bead-1", {"fox"}) == "reached");
  CHECK(night.verdict("bead-1", {"magpie"}) == "reached");
}

TEST_CASE("a body in a gate holds it open for the beast that was on the plate") {
  NightSearch night(stage_text({"......#.....", "HFM.p.g.a..E", "############"},
                               R"(p = { kind = "plate" }
                                  a = { kind = "plate" }
                                  g = { kind = "gate", needs = ["p"] })",
                               R"(exit_needs = ["a"])"));
  CHECK(night.verdict("clear", {"haetae", "fox"}) == "reached");
  CHECK(night.verdict("clear", {"fox"}) == "exhausted");
}

}  // namespace playproof::reach
