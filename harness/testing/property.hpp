#pragma once

#include <sstream>
#include <string>
#include <utility>

#include <rapidcheck.h>

#include "testing/catch.hpp"

namespace playproof {

/// Gives RapidCheck a fixed seed, so that the gate is never flaky, unless RC_PARAMS names another.
void fix_property_seed();

/// Checks a RapidCheck property inside a TEST_CASE. RapidCheck's own adapter knows only Catch2 2.
template <class Testable>
void property(const std::string& description, Testable&& testable) {
  fix_property_seed();
  const rc::detail::TestResult result = rc::detail::checkTestable(std::forward<Testable>(testable));
  if (!result.is<rc::detail::SuccessResult>()) {
    std::ostringstream verdict;
    printResultMessage(result, verdict);
    FAIL(description << ": " << verdict.str());
  }
  SUCCEED();
}

/// A generator of whole numbers from `low` to `high`, both included, at every test size.
inline rc::Gen<int> any_int(int low, int high) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

}  // namespace playproof
