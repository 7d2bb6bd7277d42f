#pragma once

#include <string>
#include <vector>

#include "explore/corpus/tree.hpp"
#include "explore/input/input_model.hpp"
#include "explore/run/scheduler.hpp"

namespace playproof {

/// All that one exploration passes on to the next of its lane.
struct ExplorerState {
  std::string tree;
  std::string novelty;
  std::string rare_states;
  /// Empty unless a traced program has run it.
  std::string coverage;
  std::vector<NodeId> mapped;
  std::vector<Scheduler::Account> accounts;
  ControlEffects controls;
  NodeId origin = no_node;
};
PLAYPROOF_FIELDS(ExplorerState, tree, novelty, rare_states, coverage, mapped, accounts, controls,
                 origin)

}  // namespace playproof
