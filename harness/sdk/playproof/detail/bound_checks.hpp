#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playproof/window.hpp"

namespace playproof {

class CheatArguments;
class Findings;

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
  struct Sometimes {
    std::string name;
    std::function<bool()> happened;
  };
  struct Cheat {
    std::string name;
    std::string arguments;
    std::function<void(const CheatArguments&)> run;
  };

  std::vector<Rule> rules;
  std::vector<Invariant> invariants;
  std::vector<Sometimes> sometimes;
  std::vector<Cheat> cheats;
  std::function<std::vector<Vec2>(Window)> pointer_targets;
};

}  // namespace playproof
