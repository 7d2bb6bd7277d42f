// Restarts a game from what it has saved.
#include <set>

#include <fmt/format.h>

#include "playproof/words.hpp"

#include "explore/run/minimise.hpp"
#include "layers/oracles/save/kept_progress.hpp"
#include "layers/oracles/save/saved_file.hpp"

namespace playproof::oracles {
namespace {

constexpr std::size_t most_files_judged = 3;
constexpr std::size_t most_tapes_judged = 3;
/// A crash that comes later than this after a file is read may be any of the game's.
constexpr std::int64_t ticks_of_loading = 600;

/// For each file, how many different things it has held.
std::map<std::string, std::size_t> versions_in(const Life& life) {
  std::map<std::string, std::set<std::string_view>> contents;
  for (const Save& save : life.saves) {
    for (const FileChange& change : save.changes) {
      if (!save.after.bytes_at(change.path).empty()) {
        contents[change.path].insert(save.after.bytes_at(change.path));
      }
    }
  }
  std::map<std::string, std::size_t> counts;
  for (const auto& [path, versions] : contents) {
    counts[path] = versions.size();
  }
  return counts;
}

struct Verdict {
  std::vector<Finding> findings;
  std::set<std::string> files_read;
};

/// The tape is played twice, the second time with the files of the first, so that it saves over
/// a save.
Verdict verdict_on(Rig& rig, const Trail& trail) {
  const Life first = life_of(rig, trail, {});
  const Life second = life_of(rig, trail, first.left);
  std::map<std::string, std::int64_t> reads = second.reads;
  if (second.failure && reads.empty() && second.failure->tick <= 1) {
    for (const auto& [path, count] : versions_in(first)) {
      reads[path] = 0;
    }
  }
  std::vector<SavedFile> files;
  for (const auto& [path, tick] : reads) {
    SavedFile file{path, tick};
    for (const Life* life : {&first, &second}) {
      for (const Save& save : life->saves) {
        file.saves.insert(file.saves.end(), save.writes(path) ? 1 : 0, &save);
      }
    }
    files.insert(files.end(), file.saves.empty() ? 0 : 1, file);
  }
  std::ranges::stable_sort(files, std::greater(),
                           [](const SavedFile& file) { return file.saves.size(); });
  files.resize(std::min(files.size(), most_files_judged));
  Verdict verdict;
  for (const SavedFile& file : files) {
    verdict.files_read.insert(fs::path(file.path).filename());
    if (second.failure && !first.failure &&
        second.failure->tick <= file.read_tick + ticks_of_loading) {
      verdict.findings = {does_not_load(file.path, *second.failure, trail.route.ticks)};
      break;
    }
    std::ranges::move(judge_saved_file(rig, trail, file), std::back_inserter(verdict.findings));
  }
  return verdict;
}

/// A shorter tape that saves as much. To judge each try would take dozens of launches.
Trail saving_as_much(Rig& rig, const Trail& trail) {
  const std::map<std::string, std::size_t> wanted = versions_in(life_of(rig, trail, {}));
  const auto test = [&](const Route& route) {
    std::map<std::string, std::size_t> versions =
        versions_in(life_of(rig, rerouted(trail, route), {}));
    const auto has_enough = [&](const auto& file) {
      return versions[file.first] >= std::min<std::size_t>(file.second, 2);
    };
    return std::ranges::all_of(wanted, has_enough) ? std::optional(route.ticks) : std::nullopt;
  };
  return rerouted(trail, minimised(trail.route, test, {.tries = 60, .ticks = 15'000}));
}

/// Those that save most, and then those that write other files.
std::vector<const Trail*> tapes_that_save(Rig& rig, const Hearing& hearing) {
  std::map<std::string, std::pair<std::size_t, const Trail*>> best;
  for (const Trail& trail : hearing.tapes) {
    if (rig.ticks() >= std::max<std::int64_t>(12'000, hearing.ticks / 10)) {
      break;
    }
    for (const auto& [path, count] : versions_in(life_of(rig, trail, {}))) {
      auto& kept = best[without_figures(path)];
      kept = count > kept.first ? std::pair(count, &trail) : kept;
    }
  }
  std::multimap<std::size_t, const Trail*, std::greater<>> ranked;
  for (const auto& [path, tape] : best) {
    ranked.insert(tape);
  }
  std::vector<const Trail*> tapes;
  for (const auto& [count, trail] : ranked) {
    tapes.insert(tapes.end(),
                 tapes.size() < most_tapes_judged && std::ranges::count(tapes, trail) == 0 ? 1 : 0,
                 trail);
  }
  return tapes;
}

Sweep sweep_saves(const Hearing& hearing) {
  if (!hearing.game.is_program) {
    return sweep_kept_progress(hearing);
  }
  Rig rig(hearing.project, hearing.game, hearing.may_dare);
  const std::vector<const Trail*> tapes = tapes_that_save(rig, hearing);
  Sweep sweep;
  std::set<std::string> files;
  for (const Trail* trail : tapes) {
    Verdict verdict = verdict_on(rig, *trail);
    files.merge(verdict.files_read);
    std::string shrunk;
    for (const auto& [failure, pictures] : verdict.findings) {
      if (!sweep.suspects_one(failure.signature)) {
        shrunk = shrunk.empty() ? text_of(saving_as_much(rig, *trail)) : shrunk;
        sweep.suspects.push_back({failure.signature, text_of(*trail), shrunk});
      }
    }
  }
  sweep.looked_at = fmt::format("restarts from {}, whole and cut short",
                                join(std::vector(files.begin(), files.end()), ", "));
  if (files.empty()) {
    sweep.obstacle = tapes.empty() ? "it wrote no file in play"
                                   : "on a restart it read no file that it had written";
  }
  return sweep;
}

std::vector<Finding> judge_saves(const Case& given) {
  if (!given.game.is_program) {
    return judge_kept_progress(given);
  }
  Rig rig(given.project, given.game);
  return verdict_on(rig, given.trail).findings;
}

}  // namespace

const Oracle save_oracle{.name = "save",
                         .is_deep = [](const Game& game) { return game.is_program; },
                         .obstacle = [](const Project&, const Game& game) -> std::string {
                           return game.opaque && !game.is_program
                                      ? "what a game writes through an adapter is not seen; check "
                                        "its executable as a program"
                                      : "";
                         },
                         .sweep = sweep_saves,
                         .judge = judge_saves};

}  // namespace playproof::oracles
