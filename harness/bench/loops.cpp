#include <fmt/core.h>

#include "bench/bare_loop.hpp"
#include "bench/bench.hpp"
#include "bench/timing.hpp"
#include "core/stages.hpp"
#include "explore/run/lanes.hpp"
#include "layers/monkey/campaign.hpp"
#include "layers/reach/search/search.hpp"
#include "platform/log.hpp"

namespace playproof::bench {
namespace {

/// A campaign is long enough that starting its workers, which may paint textures, is not most of
/// it.
constexpr std::int64_t least_campaign_ticks = 10'000'000;
constexpr std::int64_t least_lane_ticks = 1'500'000;
constexpr std::int64_t most_search_ticks = 50'000'000;
constexpr std::int64_t most_unhinted_ticks = 10'000'000;
constexpr std::int64_t most_foreign_ticks = 2'000'000;
constexpr std::uint32_t foreign_seeds = 5;
constexpr std::int64_t least_bare_ticks = 100'000;
constexpr std::array<std::string_view, 3> plain_strategies{"holds", "go-explore", "random"};

/// A stage's last required goal, which by habit is the one that ends it.
std::optional<std::size_t> final_goal(const BoundSearch& hints) {
  std::optional<std::size_t> last;
  for (std::size_t i = 0; i < hints.goals.size(); ++i) {
    const Goal& goal = hints.goals[i].goal;
    if (!goal.forbidden && !goal.deep && goal.only.empty() && !goal.seed) {
      last = i;
    }
  }
  return last;
}

/// What one search from nothing took. One that fails counts as its whole budget.
struct Cost {
  std::int64_t ticks = 0;
  bool reached = false;
};

/// With the named strategy alone, or else with the whole explorer.
Cost search_afresh(const Project& project, Session& session, std::size_t goal, bool hinted = true,
                   std::int64_t ticks = most_search_ticks, std::string_view alone = "",
                   std::uint32_t seed = 1) {
  const auto memory =
      static_cast<std::size_t>(project.settings().budgets.reach_memory_mb) * megabyte;
  reach::SearchRequest request{
      .goals = {goal}, .limits = {ticks, memory}, .hinted = hinted, .seed = seed};
  if (!alone.empty()) {
    request.strategies = {alone};
  }
  const reach::Finding found = reach::search(session, request).findings.front();
  const bool reached = found.verdict == Verdict::reached;
  return {reached ? found.ticks : ticks, reached};
}

/// 1; then the ticks in millions and whether they were enough, for the explorer and for the best
/// plain strategy. A foreign game has few stages, so for it those are medians of several seeds, and
/// only it gets the baseline.
std::vector<double> unhinted_figures(const Project& project, Session& session, std::size_t goal) {
  const bool foreign = session.game().opaque;
  const auto median = [&](std::string_view alone, std::int64_t budget) {
    std::vector<Cost> costs;
    for (std::uint32_t seed = 1; seed <= (foreign ? foreign_seeds : 1); ++seed) {
      costs.push_back(search_afresh(project, session, goal, false, budget, alone, seed));
    }
    std::ranges::sort(costs, {}, &Cost::ticks);
    return costs[costs.size() / 2];
  };
  const Cost ours = median("", foreign ? most_foreign_ticks : most_unhinted_ticks);
  Cost best{foreign ? most_foreign_ticks : 0};
  for (const std::string_view plain : plain_strategies) {
    if (const Cost cost = foreign ? median(plain, best.ticks) : Cost(); cost.reached) {
      best = cost;
    }
  }
  log_detail(fmt::format("bench: {} {}: {} ticks, beside {}", session.game().name,
                         session.stage_name(), ours.ticks, best.ticks));
  return {1, static_cast<double>(ours.ticks) / 1e6, ours.reached ? 1.0 : 0.0,
          static_cast<double>(best.ticks) / 1e6, best.reached ? 1.0 : 0.0};
}

/// Sums `measure(session, goal)`, a fixed number of figures, over the stages that have a goal.
template <std::size_t Count, class Measure>
std::array<double, Count> sum_over_stages(const Project& project, const Game& game,
                                          Measure measure) {
  std::array<double, Count> sums{};
  for (const std::string& stage : stage_names(project, game)) {
    const std::vector<double> figures = in_worker(project, [&] {
      Session session(project, setup_for(project, game, stage));
      const std::optional<std::size_t> goal = final_goal(session.instance().search());
      return goal ? measure(session, *goal) : std::vector<double>();
    });
    std::transform(figures.begin(), figures.end(), sums.begin(), sums.begin(), std::plus());
  }
  return sums;
}

}  // namespace

std::vector<Figure> measure_monkey(const Options& options) {
  const Project& project = options.project;
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    const GamePlan plan{project, *entry, survey_stages(project, entry->game)};
    Campaign campaign{.lanes = lanes_for(plan, 1, 1)};
    campaign.ticks = std::max(least_campaign_ticks, least_lane_ticks * std::ssize(campaign.lanes));
    const double seconds = processor_seconds_of([&] { run_campaign(project, campaign); });
    double bare_seconds = 0;
    for (const Lane& lane : campaign.lanes) {
      bare_seconds += in_worker(project, [&] {
                        Session session(project, lane.setup);
                        return std::vector{bare_loop_seconds(
                            session, campaign.ticks / std::ssize(campaign.lanes), true)};
                      }).front();
    }
    const double millions = static_cast<double>(campaign.ticks) / 1e6;
    figures.push_back({"monkey on " + entry->game.name, "M ticks/s", millions / seconds,
                       millions / bare_seconds, "a bare loop of step and invariants"});
  }
  return figures;
}

std::vector<Figure> measure_reach(const Options& options) {
  const auto measure = [&](Session& session, std::size_t goal) {
    std::int64_t ticks = 0;
    const double seconds =
        processor_seconds_of([&] { ticks = search_afresh(options.project, session, goal).ticks; });
    const std::int64_t bare_ticks = std::max(least_bare_ticks, ticks / 4);
    const double each =
        bare_loop_seconds(session, bare_ticks, false) / static_cast<double>(bare_ticks);
    return std::vector{static_cast<double>(ticks) / 1e6, seconds,
                       each * static_cast<double>(ticks)};
  };
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    const auto [millions, seconds, bare_seconds] =
        sum_over_stages<3>(options.project, entry->game, measure);
    if (millions > 0) {
      figures.push_back({"reach on " + entry->game.name, "M ticks/s", millions / seconds,
                         millions / bare_seconds, "a bare loop of step"});
    }
  }
  return figures;
}

std::vector<Figure> measure_guided_search(const Options& options) {
  const auto measure = [&](Session& session, std::size_t goal) {
    const BoundSearch& hints = session.instance().search();
    if (!hints.alike || !hints.moves) {
      return std::vector<double>();
    }
    const Cost ours = search_afresh(options.project, session, goal);
    const Cost theirs =
        search_afresh(options.project, session, goal, true, most_search_ticks, "go-explore");
    return std::vector<double>{1, static_cast<double>(ours.ticks) / 1e6, ours.reached ? 1.0 : 0.0,
                               static_cast<double>(theirs.ticks) / 1e6, theirs.reached ? 1.0 : 0.0};
  };
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    const auto [stages, ours, we_solved, theirs, they_solved] =
        sum_over_stages<5>(options.project, entry->game, measure);
    if (stages > 0) {
      figures.push_back({fmt::format("guided search of {}, solving {} of {}", entry->game.name,
                                     we_solved, stages),
                         "M ticks", ours, theirs,
                         fmt::format("plain Go-Explore, solving {}; each stops at {} M a stage",
                                     they_solved, most_search_ticks / 1'000'000)});
    }
  }
  return figures;
}

std::vector<Figure> measure_unhinted_search(const Options& options) {
  const auto measure = std::bind_front(unhinted_figures, std::cref(options.project));
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    const auto [stages, ours, we_solved, theirs, they_solved] =
        sum_over_stages<5>(options.project, entry->game, measure);
    const bool foreign = entry->game.opaque;
    if (stages > 0) {
      figures.push_back(
          {fmt::format("unhinted search of {}, solving {} of {}", entry->game.name, we_solved,
                       stages),
           "M ticks", ours, foreign ? std::optional(theirs) : std::nullopt,
           (foreign
                ? fmt::format("the best plain strategy on each stage, solving {}; ", they_solved)
                : "") +
               fmt::format("each stops at {} M a stage",
                           (foreign ? most_foreign_ticks : most_unhinted_ticks) / 1'000'000)});
    }
  }
  return figures;
}

}  // namespace playproof::bench
