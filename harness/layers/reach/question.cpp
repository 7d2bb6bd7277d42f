#include "layers/reach/question.hpp"

#include "playproof/words.hpp"

#include "layers/reach/plan.hpp"

namespace playproof::reach {

ActorSet Question::actors_for(const BoundSearch& search, std::size_t goal) const {
  return {search, options.only.empty() ? search.goals[goal].goal.only : options.only};
}

Limits Question::limits_for(const Goal& goal) const {
  using Clock = std::chrono::steady_clock;
  const Budgets& budgets = plan.project.settings().budgets_of(plan.game().name);
  const std::int64_t usual = goal.budget_ticks > 0 ? goal.budget_ticks : budgets.reach_ticks;
  Limits limits{.ticks = options.budget_ticks.value_or(usual),
                .memory_bytes = static_cast<std::size_t>(budgets.reach_memory_mb) * megabyte};
  if (options.budget_seconds) {
    constexpr double longest_seconds = 1e9;
    const std::chrono::duration<double> time(std::min(*options.budget_seconds, longest_seconds));
    limits.ticks = std::numeric_limits<std::int64_t>::max() / 2;
    limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
  }
  return limits;
}

fs::path Question::evidence_file(std::string_view name) const {
  const fs::path folder = plan.folder(reach_layer);
  return (stage.name == default_stage_name ? folder : folder / safe_file_name(stage.name)) /
         safe_file_name(name);
}

std::string Question::command_for(const std::string& goal, const std::string& flag) const {
  std::vector<std::string> words{"reach", plan.game().name};
  if (stage.name != default_stage_name) {
    words.insert(words.end(), {"--stage", about_own_stage() ? stage.name : stage.setup.stage_file});
  }
  words.insert(words.end(), {"--goal", goal});
  if (!options.only.empty()) {
    words.insert(words.end(), {"--only", join(options.only, ",")});
  }
  if (!flag.empty()) {
    words.push_back(flag);
  }
  return plan.project.command_line(words);
}

}  // namespace playproof::reach
