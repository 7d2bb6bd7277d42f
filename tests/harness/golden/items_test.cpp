#include "image/heat_map.hpp"
#include "layers/golden/changes.hpp"
#include "testing/catch.hpp"

namespace playproof::testing {
namespace {

/// A bead at each of these places. `look` tells how all of them are drawn.
ShotRecord beads_at(const std::vector<int>& places, const std::string& look = "") {
  ShotRecord record{.state = "{}"};
  for (const int x : places) {
    const std::string number =
        record.items.empty() ? "" : "#" + std::to_string(record.items.size() + 1);
    record.items.push_back({"bead" + number, {x, 0, 8, 8}, look + std::to_string(x)});
  }
  return record;
}

std::string told(const ShotRecord& before, const ShotRecord& after) {
  std::string words;
  for (const Changes::ItemChange& item : changes_between(before, after).items) {
    words += item.change + " at " +
             std::to_string(item.change == "appeared" ? item.after.x : item.before.x) + "; ";
  }
  return words;
}

}  // namespace

TEST_CASE("items with one label are paired by what they are, and not by their order") {
  const ShotRecord three = beads_at({10, 50, 90});
  CHECK(told(three, beads_at({50, 90})) == "vanished at 10; ");
  CHECK(told(beads_at({50, 90}), three) == "appeared at 10; ");
  CHECK(told(three, beads_at({50, 70, 90})) == "moved at 10; ");
  CHECK(told(three, beads_at({50, 90}, "red")) == "changed at 50; changed at 90; vanished at 10; ");
}

TEST_CASE("a heat map colours no pixel that has not changed") {
  const Image before(16, 16);
  Image after = before;
  std::fill_n(after.pixel(3, 3), Image::channels, 200);
  const Image heat = heat_map(before, after);
  for (int i = 0; i < 16 * 16; ++i) {
    const std::uint8_t* pixel = heat.pixel(i % 16, i / 16);
    CHECK((pixel[0] != pixel[2]) == (i == 3 * 16 + 3));
  }
}

}  // namespace playproof::testing
