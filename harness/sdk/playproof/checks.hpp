#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "playproof/detail/bound_checks.hpp"
#include "playproof/detail/with_leading.hpp"
#include "playproof/error.hpp"
#include "playproof/input.hpp"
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

  /// An invariant about a step and its input:
  /// `Problem(const World&, const State& before, const State& after, const Input&)`.
  template <class Test>
  void step_rule(std::string name, Test test) {
    bound_->step_rules.push_back({std::move(name), over_step(test)});
  }

  /// The same with the step's `const Cues&` in place of its input.
  template <class Test>
  void sound_rule(std::string name, Test test) {
    bound_->sound_rules.push_back({std::move(name), over_step(test)});
  }

  /// What must hold of every frame: `Problem(const World&, const State&, const DrawList&)`. Scenes
  /// check it, and so does the monkey, at the moments that it finds new.
  template <class Test>
  void picture_rule(std::string name, Test test) {
    bound_->picture_rules.push_back({std::move(name), over_state(test)});
  }

  /// Where `bool(const World&, const State&, const Input&)` holds, a step with events is taken
  /// without them too. rules.hpp has the short form.
  template <class Applies>
  void input_rule(std::string name, Applies applies,
                  decltype(BoundChecks::InputRule::problem) problem) {
    bound_->input_rules.push_back({std::move(name), over_state(applies), std::move(problem)});
  }

  /// Play can always go on: from any state that a monkey meets, doing nothing or else random play
  /// brings about `bool(const World&, const State&)` within this many seconds.
  template <class Test>
  void ending(std::string name, double within_seconds, Test has_come) {
    bound_->endings.push_back({std::move(name), within_seconds, over_state(has_come)});
  }

  /// What a monkey must see at least once, or it has not really played the game. The test is
  /// shaped like an invariant's, but returns bool.
  template <class Test>
  void sometimes(std::string name, Test test) {
    bound_->sometimes.push_back({std::move(name), bound_test(test)});
  }

  /// A tap that changes `int(const World&, const State&)` opens another screen, and a second tap
  /// just after it must do nothing there. A monkey tries that now and then.
  template <class Screen>
  void double_tap_rule(std::string name, Screen screen) {
    bound_->screens = {std::move(name), over_state(screen)};
  }

  /// The step rules so far are given `Input(const State& before, const Input&)` as their input.
  template <class Heeded>
  void step_rules_see(Heeded heeded) {
    for (auto& rule : bound_->step_rules) {
      rule.problem = [problem = rule.problem, heeded, before = before_](const Input& input) {
        return input.events().empty() && input.pointers().empty() ? problem(input)
                                                                  : problem(heeded(*before, input));
      };
    }
  }

  /// The rules so far about steps, their input and their sound say nothing of a step of which
  /// `bool(const State& before, const State& after)` holds.
  template <class Test>
  void except_where(Test test) {
    const auto excuse = [&](auto& rule) {
      rule.problem = [problem = rule.problem, test, before = before_,
                      after = state_](const auto&... evidence) {
        return test(*before, std::as_const(*after)) ? Problem() : problem(evidence...);
      };
    };
    for (BoundChecks::Invariant& rule : bound_->invariants) {
      if (rule.spans_step) {
        rule.problem = [problem = rule.problem, test, before = before_, after = state_] {
          return test(*before, std::as_const(*after)) ? Problem() : problem();
        };
      }
    }
    std::ranges::for_each(bound_->step_rules, excuse);
    std::ranges::for_each(bound_->sound_rules, excuse);
    std::ranges::for_each(bound_->input_rules, excuse);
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
    bound_->pointer_targets = over_state(targets);
  }

 private:
  template <class Test>
  static constexpr bool spans_step = std::is_invocable_v<Test, World, State, State>;

  template <class Test>
  auto over_state(Test test) const {
    return detail::with_leading(test, *world_, std::as_const(*state_));
  }

  template <class Test>
  auto over_step(Test test) const {
    return detail::with_leading(test, *world_, *before_, std::as_const(*state_));
  }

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
