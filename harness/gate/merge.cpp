#include "gate/merge.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "report/players.hpp"

namespace playproof {
namespace {

/// The column in which reports show what is amiss with the shards themselves.
constexpr std::string_view merge_faults_layer = "structure";

struct Part {
  fs::path folder;
  Report report;

  Shard shard() const { return report.shard.value_or(Shard{}); }
};

void note_shard_faults(const std::string& command, std::span<const Part> parts,
                       std::vector<std::string>& faults) {
  const int count = parts.front().shard().count;
  std::map<int, const Part*> by_index;
  for (const Part& part : parts) {
    if (part.shard().count != count) {
      faults.push_back(fmt::format("{} is one of {} shards of \"{}\", but {} is one of {}",
                                   shown(part.folder), part.shard().count, command,
                                   shown(parts.front().folder), count));
    } else if (const auto [first, fresh] = by_index.emplace(part.shard().index, &part); !fresh) {
      faults.push_back(fmt::format("shard {}/{} of \"{}\" is doubled, in {} and {}", first->first,
                                   count, command, shown(first->second->folder),
                                   shown(part.folder)));
    }
  }
  for (int index = 1; index <= count; ++index) {
    if (!by_index.contains(index)) {
      faults.push_back(fmt::format("shard {}/{} of \"{}\" is missing", index, count, command));
    }
  }
}

/// Every job that any of the shards planned must have results in exactly one of them.
void note_job_faults(std::span<const Part> parts, std::vector<std::string>& faults) {
  std::map<std::string, int> runs;
  for (const Part& part : parts) {
    if (part.report.planned != parts.front().report.planned) {
      faults.push_back(
          fmt::format("{} and {} planned different jobs; did a branch that the command names move "
                      "between them?",
                      shown(parts.front().folder), shown(part.folder)));
    }
    for (const std::string& job : part.report.planned) {
      runs.emplace(job, 0);
    }
  }
  for (const Part& part : parts) {
    std::set<std::string> jobs;
    for (const CheckResult& check : part.report.checks) {
      jobs.insert(job_name_of(check.game, check.layer, check.job));
    }
    for (auto& [job, count] : runs) {
      count += jobs.contains(job) ? 1 : 0;
    }
  }
  std::array<std::vector<std::string>, 2> amiss;
  for (const auto& [job, count] : runs) {
    if (count != 1) {
      amiss[count > 0 ? 1 : 0].push_back(job);
    }
  }
  for (const auto& [jobs, words] :
       {std::pair(amiss[0], "no shard"), {amiss[1], "several shards"}}) {
    if (!jobs.empty()) {
      faults.push_back(fmt::format("{} ran {}", words, abbreviated(join(jobs, ", "), 2000)));
    }
  }
}

void note_part_faults(const Part& part, const Part& first, std::vector<std::string>& faults) {
  if (!part.report.finished) {
    faults.push_back(fmt::format("{} is unfinished", shown(part.folder)));
  }
  if (part.report.stamp != first.report.stamp) {
    faults.push_back(
        fmt::format("{} is from another build or other data: its stamp is {}, and that of {} is {}",
                    shown(part.folder), to_string(part.report.stamp), shown(first.folder),
                    to_string(first.report.stamp)));
  }
}

Report read_part(Layers layers, const fs::path& folder) {
  Report report = read_report(folder);
  for (CheckResult& check : report.checks) {
    try {
      check.layer = layer_named(layers, check.layer).name;
    } catch (const BadInput& error) {
      throw BadInput(Place{shown(folder / "report.json")}, error.what());
    }
  }
  return report;
}

std::vector<CheckResult> joined_checks(Layers layers, std::span<const Part> parts) {
  std::vector<CheckResult> checks;
  for (const Part& part : parts) {
    checks.insert(checks.end(), part.report.checks.begin(), part.report.checks.end());
  }
  for (const Layer& layer : layers) {
    if (layer.combine != nullptr) {
      checks = layer.combine(checks);
    }
  }
  std::ranges::stable_sort(checks, {}, [&](const CheckResult& check) {
    return std::pair(std::string_view(check.game), &layer_named(layers, check.layer));
  });
  return checks;
}

}  // namespace

Report merge_reports(Layers layers, std::span<const fs::path> folders) {
  std::vector<std::string> faults;
  std::vector<Part> parts;
  for (const fs::path& folder : folders) {
    try {
      parts.push_back({folder, read_part(layers, folder)});
    } catch (const BadInput& error) {
      faults.emplace_back(error.what());
    }
  }
  if (parts.empty()) {
    throw BadInput("there is no report to merge" + (faults.empty() ? "" : ": " + faults.front()));
  }

  Report merged{
      .stamp = parts.front().report.stamp,
      .finished = true,
      .checks = joined_checks(layers, parts),
  };
  merged.runner = parts.front().report.runner;
  merged.local_runner = parts.front().report.local_runner;
  for (const Layer& layer : layers) {
    if ((!layer.needs_baseline && !layer.on_request) ||
        std::ranges::count(merged.checks, layer.name, &CheckResult::layer) > 0) {
      merged.layers.emplace_back(layer.name);
    }
  }
  std::map<std::string, std::vector<Part>> by_command;
  for (const Part& part : parts) {
    note_part_faults(part, parts.front(), faults);
    merged.seconds += part.report.seconds;
    merged.players.merge(players_in(part.folder));
    by_command[part.report.command].push_back(part);
  }
  std::vector<std::string> commands;
  for (const auto& [command, shards] : by_command) {
    note_shard_faults(command, shards, faults);
    note_job_faults(shards, faults);
    commands.push_back(command);
    merged.deep_left_out += shards.front().report.deep_left_out;
  }
  merged.command = join(commands, "; ");
  for (std::size_t i = 0; i < faults.size(); ++i) {
    merged.checks.push_back({.game = "merge",
                             .layer = std::string(merge_faults_layer),
                             .name = fmt::format("shards/{}", i + 1),
                             .message = faults[i],
                             .expected = "every shard once, finished, and from one build",
                             .happened = faults[i]});
  }
  return merged;
}

}  // namespace playproof
