#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playproof/window.hpp"

namespace playproof {

class CheatArguments;
class DrawList;
class Field;
class Findings;
class Input;
struct Cues;

/// A game's checks, bound to one running instance: each function reads that instance's state.
struct BoundChecks {
  struct Rule {
    std::string name;
    bool every_stage = true;
    /// How many seeds to try, from 0; none for a rule that takes no seed.
    std::uint32_t seeds = 0;
    std::function<void(std::uint32_t seed, Findings&)> run;
  };
  struct Invariant {
    std::string name;
    /// Compares with the state before the step, so it has nothing to say between steps.
    bool spans_step = false;
    std::function<std::optional<std::string>()> problem;
  };
  /// A rule about what only the harness has at hand: a step's input, its cues, or a drawing.
  template <class Evidence>
  struct RuleOf {
    std::string name;
    std::function<std::optional<std::string>(const Evidence&)> problem;
  };

  /// Judges a step beside the same step with none of its tick's events.
  struct InputRule {
    std::string name;
    /// Before the step.
    std::function<bool(const Input&)> applies;
    std::function<std::optional<std::string>(const Input&, const Field& without, const Field& with)>
        problem;
  };

  struct Ending {
    std::string name;
    double within_seconds = 0;
    std::function<bool()> has_come;
  };

  struct Sometimes {
    std::string name;
    std::function<bool()> happened;
  };
  struct Screens {
    std::string name;
    /// A number for the screen that is on show.
    std::function<int()> current;
  };
  struct Cheat {
    std::string name;
    std::string arguments;
    std::function<void(const CheatArguments&)> run;
  };

  std::vector<Rule> rules;
  std::vector<Invariant> invariants;
  std::vector<RuleOf<Input>> step_rules;
  std::vector<RuleOf<Cues>> sound_rules;
  std::vector<RuleOf<DrawList>> picture_rules;
  std::vector<InputRule> input_rules;
  std::vector<Ending> endings;
  std::vector<Sometimes> sometimes;
  std::optional<Screens> screens;
  std::vector<Cheat> cheats;
  std::function<std::vector<Vec2>(Window)> pointer_targets;
};

}  // namespace playproof
