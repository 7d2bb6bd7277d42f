#include "mutate/request.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>

#include "gate/known.hpp"
#include "gate/plan.hpp"
#include "layers/compare/comparison.hpp"
#include "mutant_switch/switch.hpp"

namespace playproof::mutate {
namespace {

/// A search that has gone on this long is given up, and catches nothing.
constexpr std::int64_t most_search_ticks = 30'000'000;

/// A unit test is hung once it has taken this many times as long as the slowest, and these seconds.
constexpr double patience_factor = 5;
constexpr double least_patience_seconds = 2;

std::string name_of(const Job& job) {
  return job_name_of(job.game, job.layer, job.name);
}

GatePlan plan_for(const Project& project, Layers layers, const Request& request) {
  Selection selection{.games = {request.game}};
  if (request.stage_text) {
    selection.stages = {fs::path(request.file).stem()};
  }
  GatePlan plan = plan_gate(project, layers, selection, request.out);
  plan.games.front().verdict_only = true;
  return plan;
}

void insist_on_machine(const CheckResult& result) {
  if (!result.facts.machine_lacks.empty()) {
    throw MachineLacks(result.facts.machine_lacks);
  }
}

bool has_changed_route(const CheckResult& result) {
  const auto* goal = result.facts.find<GoalFacts>();
  return goal != nullptr && goal->route_changed();
}

/// Gives the marks that have been set, and clears them.
std::vector<std::size_t> take_reached() {
  const char* file = std::getenv(reached_variable);
  const std::string marks = read_file(file);
  std::fstream(file, std::ios::in | std::ios::out) << std::string(marks.size(), '\0');
  std::vector<std::size_t> reached;
  for (std::size_t at = 0; (at = marks.find('\1', at)) != std::string::npos; ++at) {
    reached.push_back(at);
  }
  return reached;
}

std::vector<SurveyedJob> survey(const Project& project, Layers layers, const Request& request) {
  const GatePlan plan = plan_for(project, layers, request);
  const std::vector<std::size_t> at_start = take_reached();
  std::vector<SurveyedJob> surveyed;
  for (std::size_t i = request.part.index - 1; i < plan.jobs.size(); i += request.part.count) {
    std::vector<CheckResult> results = run_jobs(project, {&plan.jobs[i], 1}, {.out = request.out});
    excuse_known(results, project.settings().known, today_in_utc());
    SurveyedJob& job =
        surveyed.emplace_back(SurveyedJob{name_of(plan.jobs[i]), plan.jobs[i].layer});
    std::ranges::set_union(at_start, take_reached(), std::back_inserter(job.reached));
    for (const CheckResult& result : results) {
      insist_on_machine(result);
      job.seconds += result.seconds;
      job.failure = blocks(result) ? result.message : job.failure;
      job.has_changed_route = job.has_changed_route || has_changed_route(result);
    }
  }
  return surveyed;
}

void hurry(Project& project, const Request& request) {
  Settings settings = project.settings();
  Budgets budgets = settings.budgets_of(request.game);
  budgets.reach_ticks = std::min(budgets.reach_ticks, most_search_ticks);
  settings.game_budgets[request.game] = budgets;
  settings.unit_test_seconds = std::min<std::int64_t>(
      settings.unit_test_seconds,
      std::llround(least_patience_seconds + patience_factor * request.slowest_job_seconds));
  project.replace_settings(settings);
}

class Judge {
 public:
  Judge(const Project& project, const Request& request, bool searches_in_full)
      : project_(&project), request_(&request), searches_in_full_(searches_in_full) {}

  /// Ends with the first result that settles the matter.
  void run(std::vector<Job> jobs) {
    std::ranges::for_each(jobs, [](Job& job) { job.retried_alone = false; });
    const auto weigh_all = [&](std::span<const CheckResult> done) {
      std::vector<CheckResult> results(done.begin(), done.end());
      excuse_known(results, project_->settings().known, today_in_utc());
      std::ranges::for_each(results, [&](const CheckResult& result) { weigh(result); });
    };
    try {
      run_jobs(*project_, jobs, {.out = request_->out, .done = weigh_all});
    } catch (const Settled&) {
      return;
    }
  }

  Judgement judgement;
  /// The scenes that would have to be drawn to know whether their shots have changed.
  std::vector<std::string> to_draw;

 private:
  struct Settled {};

  void weigh(const CheckResult& result) {
    insist_on_machine(result);
    const Judgement::Remark remark{job_name_of(result.game, result.layer, result.job),
                                   result.layer + "/" + result.name, result.message};
    const bool is_search =
        result.facts.find<GoalFacts>() != nullptr || result.facts.find<DeadEndFacts>() != nullptr;
    const bool was_cut_short =
        !searches_in_full_ && result.status == Status::undecided && is_search;
    if (blocks(result) && !was_cut_short) {
      if (result.facts.find<ChangedShotFacts>() != nullptr) {
        judgement.changes.push_back(remark);
      } else {
        judgement.catcher = remark;
      }
      throw Settled();
    }
    if (has_changed_route(result)) {
      judgement.changes.push_back(remark);
    } else if (result.facts.find<UndrawnSceneFacts>() != nullptr) {
      to_draw.push_back(remark.job);
    }
  }

  const Project* project_;
  const Request* request_;
  bool searches_in_full_;
};

/// One that the mutant has made away with, as by keeping a stage from opening, is left out.
std::vector<Job> jobs_named(const GatePlan& plan, std::span<const std::string> names) {
  std::vector<Job> jobs;
  for (const std::string& name : names) {
    std::ranges::copy_if(plan.jobs, std::back_inserter(jobs),
                         [&](const Job& job) { return name_of(job) == name; });
  }
  return jobs;
}

Judgement judge(Project& project, Layers layers, const Request& request) {
  const bool searches_in_full =
      project.settings().budgets_of(request.game).reach_ticks <= most_search_ticks;
  hurry(project, request);
  GatePlan plan = plan_for(project, layers, request);
  std::vector<Job> jobs = request.jobs.empty() ? plan.jobs : jobs_named(plan, request.jobs);
  std::ranges::stable_partition(jobs, [](const Job& job) { return !job.deep; });
  Judge judge(project, request, searches_in_full);
  judge.run(jobs);
  if (!judge.judgement.catcher) {
    plan.games.front().verdict_only = false;
    judge.run(jobs_named(plan, judge.to_draw));
  }
  return judge.judgement;
}

std::optional<compare::Divergence> hunt(const Project& project, compare::HostTraits host_traits,
                                        const Request& request) {
  // This process has read it already, and the base must not.
  unsetenv(mutant_variable);
  const Game& game = project.game(request.game);
  return compare::difference_at(
      project, game, {"without it", request.base, project.root()},
      {.ticks = request.ticks, .first = true, .out = request.out, .host_traits = host_traits},
      compare::change_at(
          project, game,
          {fs::path(request.file).lexically_relative(project.root()), request.line}));
}

}  // namespace

std::string serve_request(Project& project, Layers layers, compare::HostTraits host_traits,
                          const std::string& question) {
  const auto request = decode<Request>(question);
  if (request.stage_text) {
    project.replace_stage(request.file, *request.stage_text);
  }
  if (request.kind == Request::Kind::survey) {
    return encode(survey(project, layers, request));
  }
  if (request.kind == Request::Kind::film) {
    return encode(film::footage_of(project, request.order));
  }
  return request.kind == Request::Kind::judge ? encode(judge(project, layers, request))
                                              : encode(hunt(project, host_traits, request));
}

}  // namespace playproof::mutate
