#include "project/programs/programs.hpp"

#include "bench/bench.hpp"
#include "bench/timing.hpp"
#include "explore/run/lanes.hpp"
#include "layers/monkey/campaign.hpp"
#include "program/host/process.hpp"

namespace playproof::bench {
namespace {

constexpr std::int64_t program_ticks = 100'000;
constexpr int ticks_to_load = 600;
constexpr int ticks_of_bare_loop = 6000;
constexpr int restores = 101;

/// Ticks a second, and the milliseconds of a restore.
std::vector<double> bare_figures(const Project& project, const Game& game) {
  Program program = project.settings().programs.at(game.name).program;
  program.file = program_file_of(project, game);
  ProgramNotes notes;
  const Breakpoints none({});
  ProgramProcess process(program, 1, {}, notes, none);
  process.run_bare(ticks_to_load);
  std::vector<double> times(restores);
  for (double& time : times) {
    time = 1000 * wall_seconds_of([&] { process.fork(); });
  }
  const double seconds = wall_seconds_of([&] {
    for (int ticks = 0; ticks < ticks_of_bare_loop; ticks += ticks_to_load) {
      process.run_bare(ticks_to_load);
    }
  });
  return {ticks_of_bare_loop / seconds, median_of(times)};
}

}  // namespace

std::vector<Figure> measure_programs(const Options& options) {
  const Project& project = options.project;
  std::vector<Figure> figures;
  for (const GameEntry* entry : options.programs) {
    const std::string& name = entry->game.name;
    const GamePlan plan{project, *entry, survey_stages(project, entry->game)};
    const auto rate_with = [&](int workers) {
      const Campaign campaign{
          .lanes = lanes_for(plan, 1, campaign_lanes), .ticks = program_ticks, .workers = workers};
      return program_ticks / wall_seconds_of([&] { run_campaign(project, campaign); });
    };
    const std::vector<double> bare =
        in_worker(project, [&] { return bare_figures(project, entry->game); });
    const double alone = rate_with(1);
    figures.insert(figures.end(),
                   {{"monkey on " + name, "ticks/s", alone, bare[0],
                     "its bare loop from the launch, with no input and no pixels"},
                    {"two jobs on " + name, "ticks/s", rate_with(2), alone, "one job"},
                    {"a restore of " + name, "ms", bare[1], {}, "a fork of a paused process"}});
  }
  return figures;
}

}  // namespace playproof::bench
