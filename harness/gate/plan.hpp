#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "project/jobs/job.hpp"
#include "project/jobs/layer.hpp"
#include "report/report.hpp"

namespace playproof {

/// Which checks to run. An empty list leaves nothing out.
struct Selection {
  std::vector<std::string> games;
  std::vector<std::string> layers;
  /// Names or files.
  std::vector<std::string> stages;
  std::vector<std::string> checks;
  bool deep = false;
  /// A git revision: whatever may play otherwise than then gets its deep checks.
  std::string changed_since;
  std::optional<Shard> shard;
  std::optional<ComparedBase> baseline;
  /// Layers that run only on request, each asked for by the flag of its name.
  std::vector<std::string> requested;
};

/// Each once, in the project's order; all if none is named. Throws BadInput.
std::vector<const GameEntry*> chosen_games(const Project& project,
                                           std::span<const std::string> names);

struct GatePlan {
  /// The jobs refer to these.
  std::list<GamePlan> games;
  std::vector<Job> jobs;
  int deep_left_out = 0;
  /// For a shard, as in Report.
  std::vector<std::string> planned;
  /// Those of `--check` that name no job, and may yet name one of a job's results.
  std::vector<std::string> unmet_checks;
};

/// Throws BadInput for one of the plan's `unmet_checks` that names none of the results either.
void check_all_met(const GatePlan& plan, std::span<const CheckResult> results);

/// Throws BadInput for a name or filter that matches nothing, and for an empty shard.
GatePlan plan_gate(const Project& project, Layers layers, const Selection& selection,
                   const fs::path& out);

/// Whether `--check pattern` picks a name: whole, by the parts at either end of it, or by a shell
/// pattern.
bool check_matches(std::string_view pattern, const std::string& job_name);

/// The selection as the words of a command line, without the shard.
std::vector<std::string> words_of(const Selection& selection);

}  // namespace playproof
