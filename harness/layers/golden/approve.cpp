#include "layers/golden/approve.hpp"

#include <set>

#include <fmt/core.h>
#include <fnmatch.h>

#include "playproof/words.hpp"

#include "host/job.hpp"
#include "host/replay.hpp"
#include "host/strays.hpp"
#include "layers/golden/plan.hpp"
#include "layers/golden/shoot.hpp"
#include "report/report.hpp"

namespace playproof {
namespace {

struct ShotFilter {
  const Game* game;
  std::string pattern;

  bool picks(const std::string& name) const {
    return pattern.empty() || name == pattern || name.starts_with(pattern + "/") ||
           fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  }
};

std::vector<ShotFilter> parse_filters(const Project& project, std::span<const std::string> words) {
  std::vector<ShotFilter> filters;
  for (const std::string& word : words) {
    const std::size_t slash = std::min(word.find('/'), word.size());
    filters.push_back(
        {&project.game(word.substr(0, slash)), word.substr(std::min(slash + 1, word.size()))});
  }
  for (const GameEntry& entry : words.empty() ? project.games() : std::span<const GameEntry>()) {
    filters.push_back({&entry.game, ""});
  }
  return filters;
}

/// A scene, and those of its shots that are wanted.
struct Wanted {
  const Game* game;
  SceneTape scene;
  std::set<std::string> shots;
};

void add_wanted(const Game& game, const SceneTape& scene, std::set<std::string> shots,
                std::vector<Wanted>& wanted) {
  const auto same = std::ranges::find_if(wanted, [&](const Wanted& other) {
    return other.game == &game && other.scene.name == scene.name;
  });
  if (same == wanted.end()) {
    wanted.push_back({&game, scene, std::move(shots)});
  } else {
    same->shots.merge(shots);
  }
}

std::vector<Wanted> wanted_shots(const Project& project, std::span<const std::string> words) {
  std::vector<Wanted> wanted;
  for (const ShotFilter& filter : parse_filters(project, words)) {
    const std::vector<SceneTape> scenes = scenes_of(project, *filter.game);
    std::vector<std::string> names;
    for (const SceneTape& scene : scenes) {
      std::ranges::copy(scene.goldens(), std::back_inserter(names));
    }
    // A shot's name picks that shot alone, even if its scene has the same name.
    const bool names_shot = std::ranges::count(names, filter.pattern) > 0;
    bool matched = filter.pattern.empty();
    for (const SceneTape& scene : scenes) {
      const bool whole = !names_shot && filter.picks(scene.name);
      std::set<std::string> shots;
      std::ranges::copy_if(scene.goldens(), std::inserter(shots, shots.end()),
                           [&](const std::string& shot) { return whole || filter.picks(shot); });
      if (whole && !scene.error.empty()) {
        throw BadInput(scene.error);
      }
      if (!shots.empty()) {
        matched = true;
        add_wanted(*filter.game, scene, std::move(shots), wanted);
      }
    }
    if (!matched) {
      throw BadInput(unknown_name("shot", filter.pattern, names));
    }
  }
  if (wanted.empty()) {
    throw BadInput("there is no scene with a shot to approve");
  }
  return wanted;
}

/// A picture that still passes stays as it is, and keeps the renderer that drew it.
CheckResult store(const Project& project, const Game& game, const Shooting::Taken& taken) {
  const GoldenFiles files = files_of(project.golden_folder(game), taken.name);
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
          .facts = {.approved = approved, .file = files.picture.string()}};
}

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
      results.push_back(store(project, *wanted.game, taken));
    }
  }
  for (const auto& [rule, breach] : shooting.breaches) {
    results.front().facts.notice =
        fmt::format("the gate will still fail on {}: {}", rule, breach.problem.message);
  }
  return results;
}

Shot reported_shot(const CheckResult& check) {
  const auto file_as = [&](std::string_view role) {
    const auto found = std::ranges::find(check.pictures, role, &CheckResult::Picture::role);
    return found == check.pictures.end() ? fs::path() : fs::path(found->file);
  };
  Shot shot = read_shot({file_as("actual"), file_as("record")});
  if (!shot.fault.empty()) {
    throw BadInput(fmt::format("the report's shot {}/{} cannot be used: {}", check.game,
                               check.facts.shot, shot.fault));
  }
  return shot;
}

}  // namespace

std::vector<CheckResult> approve_scenes(const Project& project,
                                        std::span<const std::string> filters, int workers) {
  const std::vector<Wanted> all = wanted_shots(project, filters);
  std::vector<Job> jobs;
  jobs.reserve(all.size());
  // Each has a process to itself, so that no golden holds what another scene left behind.
  for (const Wanted& wanted : all) {
    jobs.push_back(
        {.game = wanted.game->name, .layer = golden_layer, .name = wanted.scene.name, .run = [&] {
           return approve_scene(project, wanted);
         }});
  }
  return run_jobs(project, jobs, {.workers = workers, .out = project.out_folder()});
}

std::vector<CheckResult> approve_report(const Project& project,
                                        std::span<const std::string> filters,
                                        const fs::path& folder, const std::string& sources) {
  const Report report = read_report(folder);
  if (report.stamp.sources != sources) {
    throw BadInput(fmt::format(
        "the report in {} was made from other sources{}; check those out, or approve without "
        "--from",
        shown(folder), report.stamp.commit.empty() ? "" : ", at commit " + report.stamp.commit));
  }
  if (!report.finished || !report.base.empty()) {
    throw BadInput(fmt::format("{} holds no finished report of the gate", shown(folder)));
  }
  std::vector<std::pair<const Game*, Shooting::Taken>> shots;
  for (const Wanted& wanted : wanted_shots(project, filters)) {
    for (const CheckResult& check : report.checks) {
      if (check.game == wanted.game->name && wanted.shots.contains(check.facts.shot)) {
        shots.emplace_back(wanted.game, Shooting::Taken{check.facts.shot, reported_shot(check)});
        insist_on_reference(project.settings(), shots.back().second.shot.record->renderer);
      }
    }
  }
  if (shots.empty() && !filters.empty()) {
    throw BadInput(fmt::format("the report in {} has no changed shot for {}", shown(folder),
                               join(filters, ", ")));
  }
  std::vector<CheckResult> results;
  results.reserve(shots.size());
  for (const auto& [game, taken] : shots) {
    results.push_back(store(project, *game, taken));
  }
  return results;
}

std::vector<fs::path> prune_orphans(const Project& project, std::span<const std::string> filters) {
  std::set<fs::path> doomed;
  for (const ShotFilter& filter : parse_filters(project, filters)) {
    insist_on_whole_game(project, *filter.game);
    const fs::path folder = project.golden_folder(*filter.game);
    std::ranges::copy_if(orphans_of(project, *filter.game), std::inserter(doomed, doomed.end()),
                         [&](const fs::path& file) {
                           return filter.picks(file.lexically_relative(folder).replace_extension());
                         });
  }
  for (const fs::path& file : doomed) {
    if (std::error_code error; !fs::remove(file, error) && error) {
      throw BadInput(fmt::format("{}: cannot be removed: {}", shown(file), error.message()));
    }
  }
  return {doomed.begin(), doomed.end()};
}

}  // namespace playproof
