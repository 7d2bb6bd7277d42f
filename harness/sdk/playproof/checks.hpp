#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "playproof/detail/bound_checks.hpp"
#include "playproof/detail/with_leading.hpp"
#include "playproof/error.hpp"
#include "playproof/window.hpp"

namespace playproof {

/// What an invariant returns: nothing when it holds, else what is wrong, with the figures.
using Problem = std::optional<std::string>;

/// Collects what a structure rule finds wrong.
class Findings {
 public:
  struct Finding {
    Place place;
    std::string message;
  };

  void add(std::string message) { all_.push_back({{}, std::move(message)}); }
  void add(Place place, std::string message) {
    all_.push_back({std::move(place), std::move(message)});
  }
  const std::vector<Finding>& all() const { return all_; }

 private:
  std::vector<Finding> all_;
};

/// The words after a cheat's name. Each accessor throws BadInput for a word that does not fit.
class CheatArguments {
 public:
  explicit CheatArguments(std::span<const std::string> words) : words_(words) {}

  std::size_t size() const { return words_.size(); }
  std::span<const std::string> words() const { return words_; }
  double number(std::size_t index, double lowest, double highest) const;
  int integer(std::size_t index, int lowest, int highest) const;
  /// The position in `names` of the word at `index`.
  std::size_t choice(std::size_t index, std::span<const std::string> names) const;

 private:
  const std::string& word(std::size_t index) const;

  std::span<const std::string> words_;
};

/// Where a game declares its checks. It is filled once for each World, so what is declared may
/// depend on the stage. Names are short and hyphenated: they appear in reports and in `--check`.
template <class World, class State>
class Checks {
 public:
  Checks(const World& world, const State& before, State& state, BoundChecks& bound)
      : world_(&world), before_(&before), state_(&state), bound_(&bound) {}

  const World& world() const { return *world_; }

  /// A structure rule, run on every stage: `void(const World&, Findings&)`.
  template <class Rule>
  void rule(std::string name, Rule run) {
    bound_->rules.push_back({std::move(name), true, 0, unseeded(run)});
  }

  /// A structure rule that no stage affects, and that therefore runs once.
  template <class Rule>
  void tuning_rule(std::string name, Rule run) {
    bound_->rules.push_back({std::move(name), false, 0, unseeded(run)});
  }

  /// A structure rule over generated content: `void(const World&, std::uint32_t seed, Findings&)`.
  template <class Rule>
  void seeded_rule(std::string name, std::uint32_t seeds, Rule run) {
    bound_->rules.push_back({std::move(name), true, seeds, detail::with_leading(run, *world_)});
  }

  /// What must hold after every tick: `Problem(const World&, const State&)`, or, for a rule about
  /// change, `Problem(const World&, const State& before, const State& after)`.
  template <class Test>
  void invariant(std::string name, Test test) {
    bound_->invariants.push_back({std::move(name), spans_step<Test>, bound_test(test)});
  }

  /// What a monkey must see at least once, or it has not really played the game. The test is
  /// shaped like an invariant's, but returns bool.
  template <class Test>
  void sometimes(std::string name, Test test) {
    bound_->sometimes.push_back({std::move(name), bound_test(test)});
  }

  /// A cheat for tapes: `void(const World&, State&, const CheatArguments&)`. `arguments` names
  /// them, as in "FLOOR ROOM"; one in brackets is optional.
  template <class Cheat>
  void cheat(std::string name, std::string arguments, Cheat run) {
    bound_->cheats.push_back(
        {std::move(name), std::move(arguments), detail::with_leading(run, *world_, *state_)});
  }

  /// The places worth pressing, in window pixels, such as buttons and pieces. A monkey aims at them
  /// more often than elsewhere: `std::vector<Vec2>(const World&, const State&, Window)`.
  template <class Targets>
  void pointer_targets(Targets targets) {
    bound_->pointer_targets = detail::with_leading(targets, *world_, std::as_const(*state_));
  }

 private:
  template <class Test>
  static constexpr bool spans_step = std::is_invocable_v<Test, World, State, State>;

  template <class Rule>
  auto unseeded(Rule run) const {
    return [run, world = world_](std::uint32_t, Findings& findings) { run(*world, findings); };
  }

  template <class Test>
  auto bound_test(Test test) const {
    if constexpr (spans_step<Test>) {
      return [test, world = world_, before = before_, after = state_] {
        return test(*world, *before, std::as_const(*after));
      };
    } else {
      return [test, world = world_, state = state_] { return test(*world, std::as_const(*state)); };
    }
  }

  const World* world_;
  const State* before_;
  State* state_;
  BoundChecks* bound_;
};

}  // namespace playproof
