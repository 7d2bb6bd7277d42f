#include "playproof/math.hpp"

#include <cmath>

#include "playproof/rng.hpp"
#include "playproof/ticks.hpp"

#include "testing/property.hpp"

namespace playproof {
namespace {

TEST_CASE("seconds round to the nearest tick, within bounds") {
  CHECK(ticks_in(0.25, 10) == 3);
  CHECK(ticks_in(0.24, 10) == 2);
  CHECK(ticks_in(-1, 120) == 0);
  CHECK(ticks_in(1e300, 120) == 134'217'728);
  CHECK(ticks_in<std::int64_t>(1e9, 120) == 120'000'000'000);
}

double any_number(double most) {
  return *any_int(-1'000'000'000, 1'000'000'000) * (most / 1e9);
}

TEST_CASE("mulberry32 gives its published sequence") {
  Rng rng{1};
  CHECK(rng.next() == about(0.627074, 1e-6));
  CHECK(rng.next() == about(0.002736, 1e-6));
  CHECK(rng.next() == about(0.527447, 1e-6));
}

TEST_CASE("the SDK's maths agrees with libm") {
  property("sin and cos", [] {
    const double angle = any_number(1e6);
    RC_ASSERT(std::fabs(playproof::sin(angle) - std::sin(angle)) < 1e-15);
    RC_ASSERT(std::fabs(playproof::cos(angle) - std::cos(angle)) < 1e-15);
  });
  property("atan2", [] {
    const double y = any_number(100);
    const double x = any_number(100);
    RC_ASSERT(std::fabs(playproof::atan2(y, x) - std::atan2(y, x)) < 1e-14);
  });
  property("exp, log and pow", [] {
    const double x = any_number(50);
    const double positive = std::exp(x);
    RC_ASSERT(std::fabs(playproof::exp(x) / positive - 1) < 1e-14);
    RC_ASSERT(std::fabs(playproof::log(positive) - x) < 1e-13);
    RC_ASSERT(std::fabs(playproof::pow(positive, 1.5) / std::pow(positive, 1.5) - 1) < 1e-12);
  });
  CHECK(playproof::atan2(0, 0) == 0);
  CHECK(playproof::atan2(0, -1) == pi);
}

}  // namespace
}  // namespace playproof
