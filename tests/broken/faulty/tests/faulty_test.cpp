#include <csignal>

#include "testing/property.hpp"

namespace faulty {
namespace {

int doubled(int value) {
  return value < 50 ? 2 * value : 99;
}

TEST_CASE("a case that passes") {
  CHECK(doubled(2) == 4);
}

TEST_CASE("a case that fails") {
  CHECK(doubled(60) == 120);
}

TEST_CASE("a case that crashes") {
  CHECK(std::raise(SIGSEGV) == 0);
}

TEST_CASE("a property that fails") {
  playproof::property("doubles are even",
                      [] { RC_ASSERT(doubled(*playproof::any_int(0, 100)) % 2 == 0); });
}

}  // namespace
}  // namespace faulty
