#pragma once

#include <map>
#include <string>

#include "testing/catch.hpp"
#include "testing/check_bench.hpp"

// Shows that no check of a game is one that cannot fail. `Bench` is a CheckBench, or derives from
// one.
namespace playproof {

/// A way to break a check, and part of what the check must then say.
template <class Bench>
struct Fault {
  std::string message;
  void (*spoil)(Bench&);
};

/// By the name of the check.
template <class Bench>
using Faults = std::map<std::string, Fault<Bench>>;

namespace detail {

template <class Bench, class Verdict>
void check_can_fail(const std::string& name, const Faults<Bench>& faults, Verdict verdict) {
  CAPTURE(name);
  REQUIRE(faults.contains(name));
  Bench bench;
  CHECK(verdict(bench).empty());
  faults.at(name).spoil(bench);
  CHECK_THAT(verdict(bench), contains(faults.at(name).message));
}

}  // namespace detail

/// Every structure rule must have a fault, hold without it and fail with it.
template <class Bench>
void check_rules_can_fail(const Faults<Bench>& faults) {
  const Bench sound;
  for (const BoundChecks::Rule& rule : sound.checks().rules) {
    detail::check_can_fail(rule.name, faults, [&](const Bench& b) { return b.rule(rule.name); });
  }
}

/// The same for every invariant.
template <class Bench>
void check_invariants_can_fail(const Faults<Bench>& faults) {
  const Bench sound;
  for (const BoundChecks::Invariant& invariant : sound.checks().invariants) {
    detail::check_can_fail(invariant.name, faults,
                           [&](const Bench& b) { return b.invariant(invariant.name); });
  }
}

/// The same for only the invariants that the table names.
template <class Bench>
void check_named_invariants_can_fail(const Faults<Bench>& faults) {
  for (const auto& fault : faults) {
    detail::check_can_fail(fault.first, faults,
                           [&](const Bench& b) { return b.invariant(fault.first); });
  }
}

}  // namespace playproof
