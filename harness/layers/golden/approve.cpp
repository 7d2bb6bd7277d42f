#include "layers/golden/approve.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/golden/ownership.hpp"
#include "layers/golden/plan.hpp"
#include "layers/golden/wanted.hpp"
#include "project/jobs/job.hpp"
#include "project/jobs/replay.hpp"
#include "project/strays.hpp"

namespace playproof {
namespace {

std::vector<CheckResult> approve_scene(const Project& project, const Wanted& wanted) {
  const Shooting shooting = shoot(project, *wanted.game, wanted.scene);
  if (shooting.failure) {
    CheckResult result = failed_check(*shooting.failure);
    result.message = fmt::format("{}:{}: {}", wanted.scene.tape.file, shooting.line,
                                 to_string(*shooting.failure));
    return {result};
  }
  std::vector<CheckResult> results;
  for (const Shooting::Taken& taken : shooting.shots) {
    if (wanted.shots.contains(taken.name)) {
      results.push_back(store_shot(project, *wanted.game, taken));
    }
  }
  for (const auto& [rule, breach] : shooting.breaches) {
    results.front().facts.notice =
        fmt::format("the gate will still fail on {}: {}", rule, breach.problem.message);
  }
  return results;
}

/// What a link leads to is no part of this game's goldens.
bool is_own_orphan(const fs::path& file, const fs::path& folder, const std::string& shot) {
  const GoldenFiles files = files_of(folder, shot);
  return (file == files.picture || file == files.record) && is_own_golden(files) &&
         !fs::is_symlink(file) && lies_within(fs::canonical(file), fs::canonical(folder));
}

}  // namespace

CheckResult store_shot(const Project& project, const Game& game, const Shooting::Taken& taken) {
  const GoldenFiles files = files_of(project.golden_folder(game), taken.name);
  if (!is_own_golden(files)) {
    return {.game = game.name,
            .layer = golden_layer,
            .name = taken.name,
            .message = fmt::format("playproof did not write {}, so it is not replaced; move it",
                                   shown(fs::exists(files.record) ? files.record : files.picture))};
  }
  const Shot golden = read_shot(files);
  ShotRecord record = *taken.shot.record;
  Approval approved = golden.image ? Approval::changed : Approval::fresh;
  if (compare_shots(project.settings(), golden, taken.shot, taken.masking).same()) {
    record.renderer = golden.record ? golden.record->renderer : record.renderer;
    const bool current = golden.record && golden.record->state == record.state &&
                         golden.record->drawing == record.drawing &&
                         golden.record->unmasked == record.unmasked;
    approved = current ? Approval::unchanged : Approval::record;
  } else {
    write_png(*taken.shot.image, files.picture);
  }
  if (approved != Approval::unchanged) {
    write_file(files.record, format_record(record));
  }
  return {.game = game.name,
          .layer = golden_layer,
          .name = taken.name,
          .status = Status::passed,
          .facts = {.own = ApprovalFacts{approved, files.picture.string()}}};
}

std::vector<CheckResult> approve_scenes(const Project& project,
                                        std::span<const std::string> filters, int workers) {
  const std::vector<Wanted> all = wanted_shots(project, filters);
  std::vector<Job> jobs;
  jobs.reserve(all.size());
  std::vector<fs::path> crash_folders;
  // Each has a process to itself, so that no golden holds what another scene left behind.
  for (const Wanted& wanted : all) {
    jobs.push_back(
        {.game = wanted.game->name, .layer = golden_layer, .name = wanted.scene.name, .run = [&] {
           return approve_scene(project, wanted);
         }});
    crash_folders.push_back(fs::path(wanted.game->name) / golden_layer);
  }
  const OutputFolder out(project.out_folder(), resembles_output, crash_folders);
  return run_jobs(project, jobs, {.workers = workers, .out = project.out_folder()});
}

Pruning prune_orphans(const Project& project, std::span<const std::string> filters) {
  std::set<fs::path> doomed;
  std::set<fs::path> kept;
  for (const ShotFilter& filter : parse_filters(project, filters)) {
    insist_on_whole_game(project, *filter.game);
    const fs::path folder = project.golden_folder(*filter.game);
    const std::vector<fs::path> orphans = orphans_of(project, *filter.game);
    std::vector<std::string> names(orphans.size());
    std::ranges::transform(orphans, names.begin(), [&](const fs::path& file) {
      return file.lexically_relative(folder).replace_extension().string();
    });
    for (std::size_t i = 0; i < orphans.size(); ++i) {
      if (filter.picks(names[i], names)) {
        (is_own_orphan(orphans[i], folder, names[i]) ? doomed : kept).insert(orphans[i]);
      }
    }
  }
  for (const fs::path& file : doomed) {
    if (std::error_code error; !fs::remove(file, error) && error) {
      throw BadInput(fmt::format("{}: cannot be removed: {}", shown(file), error.message()));
    }
  }
  return {{doomed.begin(), doomed.end()}, {kept.begin(), kept.end()}};
}

}  // namespace playproof
