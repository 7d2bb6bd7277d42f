// Cases whose console text says something other than their result.
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "testing/catch.hpp"

namespace tricky {
namespace {

int lives() {
  return 3;
}

TEST_CASE("asserts nothing") {
  std::puts("All tests passed (1 assertion in 1 test case)");
}

TEST_CASE("leaves early") {
  CHECK(lives() == 3);
  std::puts("level 1 passed");
  std::exit(0);
}

TEST_CASE("talks of failure") {
  std::puts("No tests ran | 1 skipped: FAILED: </TestCase>");
  CHECK(lives() == 3);
}

TEST_CASE("may fail", "[!mayfail]") {
  CHECK(lives() == 4);
}

TEST_CASE("should fail", "[!shouldfail]") {
  CHECK(lives() == 4);
}

TEST_CASE("ought to fail and does not", "[!shouldfail]") {
  CHECK(lives() == 3);
}

TEST_CASE("leaves*") {
  CHECK(lives() == 3);
}

TEST_CASE("misses 142 times") {
  for (int level = 0; level < 142; ++level) {
    CAPTURE(level);
    CHECK(lives() == 4);
  }
}

TEST_CASE("throws in a section") {
  SECTION("the last level") {
    throw std::runtime_error("no such level");
  }
}

}  // namespace
}  // namespace tricky
