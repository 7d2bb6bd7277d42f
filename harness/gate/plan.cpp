#include "gate/plan.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <fnmatch.h>

#include "playproof/words.hpp"

#include "core/stages.hpp"
#include "gate/touched.hpp"
#include "platform/log.hpp"
#include "project/git.hpp"

namespace playproof {
namespace {

/// Fills in what a layer need not say of its own jobs.
std::vector<Job> placed(std::vector<Job> jobs, const Layer& layer, const GamePlan& plan) {
  const FileSet assets{plan.project.assets_folder(plan.game()), FileSet::all_files};
  for (Job& job : jobs) {
    job.reads.push_back(assets);
    job.game = plan.game().name;
    job.layer = layer.name;
    if (const auto stage = std::ranges::find(plan.stages, job.stage, &StageSurvey::name);
        stage != plan.stages.end()) {
      job.stage_file = stage->setup.stage_file;
      job.reads.push_back({stage->file});
    }
  }
  return jobs;
}

void add_jobs_of_every_run(Layers layers, GatePlan& gate) {
  for (const Layer& layer : layers) {
    for (const GamePlan& plan : gate.games) {
      if (layer.plan_always != nullptr) {
        std::ranges::move(placed(layer.plan_always(plan), layer, plan),
                          std::back_inserter(gate.jobs));
      }
    }
  }
}

bool takes_stage(const Project& project, const Game& game, const std::string& stage) {
  const auto is_it = [&](const std::string& name) { return same_name(name, stage); };
  return std::ranges::any_of(stage_names(project, game), is_it) ||
         (!game.stage_extension.empty() && stage.find_first_of("/.") != std::string::npos);
}

void check_stages_exist(const Project& project, std::span<const GameEntry* const> games,
                        std::span<const std::string> stages) {
  for (const std::string& stage : stages) {
    const auto takes_it = [&](const GameEntry* entry) {
      return takes_stage(project, entry->game, stage);
    };
    if (std::ranges::none_of(games, takes_it)) {
      std::vector<std::string> known;
      for (const GameEntry* entry : games) {
        std::ranges::copy(stage_names(project, entry->game), std::back_inserter(known));
      }
      throw BadInput(unknown_name("stage", stage, known));
    }
  }
}

std::list<GamePlan> plan_games(const Project& project, const Selection& selection,
                               const fs::path& out) {
  const std::vector<const GameEntry*> games = chosen_games(project, selection.games);
  check_stages_exist(project, games, selection.stages);
  ChangedFiles changed{selection.changed_since};
  if (!changed.revision.empty()) {
    changed.files = files_changed_since(project.root(), changed.revision);
  }
  std::list<GamePlan> plans;
  for (const GameEntry* entry : games) {
    std::vector<std::string> wanted;
    std::ranges::copy_if(
        selection.stages, std::back_inserter(wanted), [&](const std::string& stage) {
          return takes_stage(project, entry->game, stage) && std::ranges::count(wanted, stage) == 0;
        });
    if (wanted.empty() && !selection.stages.empty()) {
      continue;
    }
    GamePlan& plan = plans.emplace_back(
        GamePlan{project, *entry, survey_stages(project, entry->game, wanted), wanted.empty(), out,
                 !selection.checks.empty(), selection.baseline, plans.empty(), changed});
    if (plan.stages.empty()) {
      choose_stage(project, entry->game, {});
    }
    for (const StageSurvey& stage : plan.stages) {
      if (stage.death && stage.setup.stage_text) {
        rethrow_refusal(*stage.death);
      }
    }
  }
  return plans;
}

bool begins_with_job(std::string_view pattern, const std::string& job_name) {
  return lower_case(pattern).starts_with(lower_case(job_name) + "/");
}

/// Decides, job by job, what the selection keeps.
class Sieve {
 public:
  explicit Sieve(const Selection& selection) : selection_(&selection) {}

  /// For a job that runs whatever is asked for. Returns whether it was asked for by name.
  bool is_asked_for(const Job& job) {
    const bool named = !selection_->checks.empty() && is_named(job);
    guesses_.clear();
    return named;
  }

  void add(const GamePlan& plan, std::vector<Job> jobs, GatePlan& gate) {
    const Touched touched =
        std::ranges::any_of(jobs,
                            [](const Job& job) { return job.deep || !job.deep_parts.empty(); })
            ? touched_by_change(plan)
            : Touched();
    if (!touched.whole_game_by.empty()) {
      log_info(fmt::format("{} gets its deep checks, as its play may depend on {}",
                           plan.game().name, shown(touched.whole_game_by)));
    }
    for (Job& job : jobs) {
      const auto stage = std::ranges::find(plan.stages, job.stage, &StageSurvey::name);
      const bool has_no_stages = plan.stages.front().name == default_stage_name;
      if ((!plan.all_stages && !has_no_stages && stage == plan.stages.end()) || !is_named(job)) {
        continue;
      }
      if (job.deep && !wants_deep(plan, touched, job)) {
        ++gate.deep_left_out;
        continue;
      }

      if (!job.deep_parts.empty() && wants_deep_parts(plan, touched, job)) {
        job.run = job.run_deep;
      } else {
        gate.deep_left_out += static_cast<int>(job.deep_parts.size());
      }
      gate.jobs.push_back(std::move(job));
    }
  }

  /// A pattern that names no job may still name one of the results of the job that it begins with.
  void add_guesses(GatePlan& gate, bool insist) {
    for (const std::string& pattern : selection_->checks) {
      const auto leads_it = [&](const Job& job) { return begins_with_job(pattern, job.name); };
      if (!matched_.contains(pattern) && insist && std::ranges::none_of(guesses_, leads_it)) {
        throw BadInput(unknown_name("check", pattern, names_));
      }
      if (!matched_.contains(pattern)) {
        gate.unmet_checks.push_back(pattern);
      }
    }
    std::ranges::copy_if(guesses_, std::back_inserter(gate.jobs), [&](const Job& job) {
      return std::ranges::any_of(gate.unmet_checks, [&](const std::string& pattern) {
        return begins_with_job(pattern, job.name);
      });
    });
  }

 private:
  bool is_named(const Job& job) {
    names_.push_back(job.name);
    bool named = selection_->checks.empty();
    for (const std::string& pattern : selection_->checks) {
      const auto matches = [&](const std::string& name) { return check_matches(pattern, name); };
      if (matches(job.name) || std::ranges::any_of(job.aliases, matches)) {
        matched_.insert(pattern);
        named = true;
      }
    }
    if (!named && !job.deep) {
      guesses_.push_back(job);
    }
    return named;
  }

  bool wants_deep(const GamePlan& plan, const Touched& touched, const Job& job) const {
    return selection_->deep || !plan.all_stages ||
           std::ranges::count(selection_->checks, job.name) > 0 || !touched.whole_game_by.empty() ||
           touched.stages.contains(job.stage);
  }

  /// They are about the whole game, and so about any stage that has changed.
  bool wants_deep_parts(const GamePlan& plan, const Touched& touched, const Job& job) const {
    return selection_->deep || !plan.all_stages || !touched.whole_game_by.empty() ||
           !touched.stages.empty() ||
           std::ranges::find_first_of(selection_->checks, job.deep_parts) !=
               selection_->checks.end();
  }

  const Selection* selection_;
  std::vector<Job> guesses_;
  std::vector<std::string> names_;
  std::set<std::string> matched_;
};

void keep_shard(std::vector<Job>& jobs, Shard shard) {
  std::vector<Job> kept;
  for (std::size_t i = shard.index - 1; i < jobs.size(); i += shard.count) {
    kept.push_back(std::move(jobs[i]));
  }
  if (kept.empty()) {
    throw BadInput(fmt::format("shard {}/{} is empty: there are only {} jobs to share out",
                               shard.index, shard.count, jobs.size()));
  }
  jobs = std::move(kept);
}

}  // namespace

std::vector<const GameEntry*> chosen_games(const Project& project,
                                           std::span<const std::string> names) {
  std::set<const GameEntry*> chosen;
  for (const std::string& name : names) {
    chosen.insert(&project.entry(name));
  }
  std::vector<const GameEntry*> games;
  for (const GameEntry& entry : project.games()) {
    if (chosen.empty() || chosen.contains(&entry)) {
      games.push_back(&entry);
    }
  }
  return games;
}

bool check_matches(std::string_view pattern, const std::string& job_name) {
  const std::string wanted = lower_case(pattern);
  const std::string name = lower_case(job_name);
  return name == wanted || name.starts_with(wanted + "/") || name.ends_with("/" + wanted) ||
         fnmatch(wanted.c_str(), name.c_str(), 0) == 0;
}

void check_all_met(const GatePlan& plan, std::span<const CheckResult> results) {
  for (const std::string& pattern : plan.unmet_checks) {
    std::vector<std::string> names;
    bool met = false;
    for (const CheckResult& result : results) {
      if (begins_with_job(pattern, result.job)) {
        names.push_back(result.name);
        // A job that failed may not have got as far as that result.
        met = met || blocks(result) || check_matches(pattern, result.name);
      }
    }
    if (!met && !names.empty()) {
      throw BadInput(unknown_name("check", pattern, names));
    }
  }
}

GatePlan plan_gate(const Project& project, Layers layers, const Selection& selection,
                   const fs::path& out) {
  Sieve sieve(selection);
  GatePlan gate{.games = plan_games(project, selection, out)};
  add_jobs_of_every_run(layers, gate);
  const auto unasked = static_cast<std::size_t>(
      std::ranges::count_if(gate.jobs, [&](const Job& job) { return !sieve.is_asked_for(job); }));
  const bool all_opened = std::ranges::all_of(gate.games, [](const GamePlan& plan) {
    return std::ranges::none_of(plan.stages,
                                [](const auto& stage) { return stage.death.has_value(); });
  });
  // Layer by layer, so that quick checks report first and the pictures share their GL contexts.
  for (const Layer& layer : layers) {
    const bool named = std::ranges::count(selection.layers, layer.name) > 0;
    const bool can_run = selection.baseline || !layer.needs_baseline;
    if (named && !can_run) {
      throw BadInput(fmt::format("the layer {} needs a base: add --against REF", layer.name));
    }
    const bool is_implied = layer.on_request
                                ? std::ranges::count(selection.requested, layer.name) > 0
                                : selection.layers.empty();
    if (!can_run || (!named && !is_implied)) {
      continue;
    }
    for (const GamePlan& plan : gate.games) {
      sieve.add(plan, placed(layer.plan(plan), layer, plan), gate);
    }
  }
  sieve.add_guesses(gate, all_opened);
  if (all_opened && gate.jobs.size() == unasked) {
    throw BadInput(gate.deep_left_out > 0 ? "only deep checks match; add --deep to run them"
                                          : "no check matches these games, layers and stages");
  }
  if (selection.shard) {
    for (const Job& job : gate.jobs) {
      gate.planned.push_back(job_name_of(job.game, job.layer, job.name));
    }
    keep_shard(gate.jobs, *selection.shard);
  }
  return gate;
}

std::vector<std::string> words_of(const Selection& selection) {
  std::vector<std::string> words = selection.games;
  for (const std::string& layer : selection.layers) {
    words.insert(words.end(), {"--layer", layer});
  }
  for (const std::string& stage : selection.stages) {
    words.insert(words.end(), {"--stage", stage});
  }
  for (const std::string& check : selection.checks) {
    words.insert(words.end(), {"--check", check});
  }
  if (!selection.changed_since.empty()) {
    words.insert(words.end(), {"--changed-since", selection.changed_since});
  }
  if (selection.baseline) {
    words.insert(words.end(), {"--against", selection.baseline->name});
    words.insert(words.end(), selection.baseline->must_be_same ? 1 : 0, "--same");
  }
  for (const std::string& layer : selection.requested) {
    words.push_back("--" + layer);
  }
  if (selection.deep) {
    words.emplace_back("--deep");
  }
  return words;
}

}  // namespace playproof
