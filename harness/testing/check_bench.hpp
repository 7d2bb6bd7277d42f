#pragma once

#include <algorithm>
#include <stdexcept>

#include "playproof/adapter.hpp"
#include "playproof/words.hpp"

namespace playproof {

/// For showing that a game's checks can fail: its rules and invariants, over a world and one step
/// that a test may spoil.
///
///     CheckBench<Candle> bench;
///     bench.after.life = -1;
///     CHECK_THAT(bench.invariant("life-in-range"), contains("life is -1"));
template <GameDefinition G>
class CheckBench {
 public:
  explicit CheckBench(const StageChoice& stage = {}, std::uint32_t seed = 1)
      : world(make_world<G>(stage)) {
    if constexpr (requires { G::start; }) {
      before = G::start(world, seed);
    } else {
      before = G::init(world, seed);
    }
    after = before;
    G::step(world, after, {});
    Checks<typename G::World, typename G::State> checks(world, before, after, bound_);
    G::declare_checks(checks);
  }
  CheckBench(const CheckBench&) = delete;
  CheckBench& operator=(const CheckBench&) = delete;
  ~CheckBench() = default;

  /// What a check finds wrong; empty if it holds.
  std::string invariant(std::string_view name) const {
    return named(bound_.invariants, name).problem().value_or("");
  }

  std::string rule(std::string_view name, std::uint32_t seed = 0) const {
    Findings findings;
    named(bound_.rules, name).run(seed, findings);
    std::string lines;
    for (const Findings::Finding& finding : findings.all()) {
      lines += finding.message + "\n";
    }
    return lines;
  }

  const BoundChecks& checks() const { return bound_; }

  typename G::World world;
  typename G::State before;
  typename G::State after;

 private:
  template <class Check>
  static const Check& named(const std::vector<Check>& checks, std::string_view name) {
    const auto found = std::ranges::find(checks, name, &Check::name);
    if (found == checks.end()) {
      throw std::invalid_argument(unknown_name("check", name, names_of(checks)));
    }
    return *found;
  }

  BoundChecks bound_;
};

}  // namespace playproof
