#include "layers/compare/course.hpp"

#include "testing/catch.hpp"

namespace playproof::compare {
namespace {

TEST_CASE("a base that cannot read a tape says nothing of where it leads") {
  const Course played{.values = "[]", .ticks = 60};
  CHECK_FALSE(parting_of({.ending = "a tape:4: unknown key \"pause\""}, played, {}, 60));
  CHECK(parting_of({.ending = "crashed"}, played, {}, 60) == "the game goes on where it crashed");
}

}  // namespace
}  // namespace playproof::compare
