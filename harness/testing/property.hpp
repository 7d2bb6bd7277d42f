#pragma once

#include <string>
#include <utility>

// clang-format off
#include "testing/catch.hpp"
#include <rapidcheck.h>
#include <rapidcheck/catch.h>
// clang-format on

namespace playproof {

/// Gives RapidCheck a fixed seed, so that the gate is never flaky, unless RC_PARAMS names another.
void fix_property_seed();

/// Checks a RapidCheck property inside a TEST_CASE.
template <class Testable>
void property(const std::string& description, Testable&& testable) {
  fix_property_seed();
  rc::prop(description, std::forward<Testable>(testable));
}

/// A generator of whole numbers from `low` to `high`, both included, at every test size.
inline rc::Gen<int> any_int(int low, int high) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

}  // namespace playproof
