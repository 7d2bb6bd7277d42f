#include <fmt/core.h>

#include "bench/bench.hpp"
#include "bench/timing.hpp"
#include "explore/run/lanes.hpp"
#include "layers/monkey/campaign.hpp"

namespace playproof::bench {
namespace {

/// The monkey's usual budget. Opening the stage and beginning its games are part of the cost.
constexpr std::int64_t snapshot_ticks = 1'000'000;

double microseconds_a_tick(const Project& project, const GameEntry& entry,
                           const StageSurvey& stage) {
  const Campaign campaign{.lanes = lanes_for({project, entry, {stage}}, 1, 1),
                          .ticks = snapshot_ticks};
  return processor_seconds_of([&] { run_campaign(project, campaign); }) * 1e6 / snapshot_ticks;
}

}  // namespace

std::vector<Figure> measure_snapshots(const Options& options) {
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.games) {
    std::optional<double> first;
    for (const StageSurvey& stage : survey_stages(options.project, entry->game)) {
      if (stage.way_of_keeping.starts_with("by snapshots")) {
        const double cost = microseconds_a_tick(options.project, *entry, stage);
        figures.push_back({fmt::format("a monkey's tick in {}, {}", entry->game.name, stage.name),
                           "µs", cost, first, first ? "the game's first stage" : ""});
        first = first.value_or(cost);
      }
    }
  }
  return figures;
}

}  // namespace playproof::bench
