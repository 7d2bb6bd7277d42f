#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "project/jobs/job.hpp"

namespace playproof {

/// One row of the table of layers, which is all that the gate and the reports know of a layer.
struct Layer {
  const char* name = nullptr;
  std::vector<Job> (*plan)(const GamePlan&) = nullptr;
  /// Jobs that no choice of layers or checks leaves out.
  std::vector<Job> (*plan_always)(const GamePlan&) = nullptr;
  /// For `merge`: makes the layer's results from several runs read as those of one. It gets the
  /// checks of every layer, and keeps the others' as they are.
  std::vector<CheckResult> (*combine)(const std::vector<CheckResult>&) = nullptr;
  /// It is left out of a run that has no base to compare with, and of that run's tables.
  bool needs_baseline = false;
  /// The same for a run that does not ask for it by name.
  bool on_request = false;
};

/// In the order in which they run and are shown.
using Layers = std::span<const Layer>;

/// The names of those that a run has, with or without a base.
std::vector<std::string> layer_names(Layers layers, bool has_baseline = false,
                                     std::span<const std::string> requested = {});

/// Throws BadInput with the nearest valid name.
const Layer& layer_named(Layers layers, std::string_view name);

}  // namespace playproof
