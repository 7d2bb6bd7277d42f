#include "layers/reach/question.hpp"

#include "playproof/words.hpp"

#include "explore/corpus/trail.hpp"
#include "explore/run/lanes.hpp"
#include "layers/reach/plan.hpp"
#include "layers/reach/witness_store.hpp"
#include "project/tape_file.hpp"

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

std::unique_ptr<FreshProcess> Question::fresh_process() const {
  return plan.game().opaque && !plan.game().is_program
             ? std::make_unique<FreshProcess>(plan.project, plan.project.settings().hang_seconds)
             : nullptr;
}

std::vector<std::pair<fs::path, Route>> Question::stored_routes() const {
  std::vector<std::pair<fs::path, Route>> routes;
  for (const fs::path& folder :
       {plan.project.witnesses_folder(plan.game()), plan.project.corpus_folder(plan.game())}) {
    for (const fs::path& file : files_below(folder, ".tape")) {
      try {
        const Tape tape = read_tape(file);
        Trail trail = trail_of(tape, plan.game().ticks_per_second);
        if (same_name(tape.setup.stage, stage.setup.stage) && !tape.cheats &&
            trail.route.ticks <= max_tape_ticks) {
          routes.emplace_back(file, std::move(trail.route));
        }
      } catch (const BadInput&) {
        // The check that owns the tape reports it.
        continue;
      }
    }
  }
  return routes;
}

std::vector<Route> Question::guides() const {
  std::vector<Route> routes;
  for (Trail& guide : guides_from_launch(plan.project, plan.game())) {
    routes.push_back(std::move(guide.route));
  }
  const fs::path folder = guides_folder(plan.project, plan.game());
  if (!plan.game().is_program && fs::exists(folder)) {
    for (auto& [file, route] : stored_routes()) {
      routes.insert(routes.end(), lies_within(file, folder) ? 1 : 0, route);
    }
  }
  return routes;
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
  if (options.no_hints) {
    words.emplace_back("--no-hints");
  }
  if (!flag.empty()) {
    words.push_back(flag);
  }
  return plan.project.command_line(words);
}

}  // namespace playproof::reach
