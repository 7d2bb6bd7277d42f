#include "layers/monkey/coverage.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/monkey/plan.hpp"
#include "project/source_text.hpp"

namespace playproof {
namespace {

/// For each line that has code, how many lanes ran it.
using FileCoverage = std::map<int, std::int64_t>;

std::map<std::string, FileCoverage> coverage_by_file(const GamePlan& plan,
                                                     std::span<const LaneState> states) {
  const SourceFiles sources = sources_of_play(plan.project, plan.game());
  std::map<std::string, FileCoverage> files;
  for (const auto& [place, sites] : code_of(plan.project.root(), sources)) {
    const auto source = sources.find(place.file);
    if (source == sources.end() || place.line > std::ssize(source->second) ||
        !says_something(source->second[place.line - 1])) {
      continue;
    }
    const auto ran_it = [&blocks = sites.blocks](const LaneState& state) {
      return std::ranges::any_of(
          blocks, [&](Site site) { return std::ranges::binary_search(state.sites, site); });
    };
    files[place.file][place.line] = std::ranges::count_if(states, ran_it);
  }
  return files;
}

/// Such as "12, 40-44", where no line that ran lies within a range.
std::string ranges_not_run(const FileCoverage& lines) {
  std::vector<std::string> ranges;
  int first = 0;
  for (const auto& [line, lanes] : lines) {
    if (lanes > 0) {
      first = 0;
    } else if (first == 0) {
      ranges.push_back(std::to_string(first = line));
    } else {
      ranges.back() = fmt::format("{}-{}", first, line);
    }
  }
  return join(ranges, ", ");
}

}  // namespace

CheckResult coverage_result(const GamePlan& plan, std::span<const LaneState> states) {
  const fs::path& root = plan.project.root();
  std::string lcov;
  std::string not_run;
  std::int64_t all = 0;
  std::int64_t run = 0;
  for (const auto& [name, lines] : coverage_by_file(plan, states)) {
    const fs::path file = (root / name).lexically_normal();
    const std::int64_t ran =
        std::ranges::count_if(lines, [](const auto& line) { return line.second > 0; });
    lcov += fmt::format("TN:\nSF:{}\n", file.string());
    for (const auto& [line, lanes] : lines) {
      lcov += fmt::format("DA:{},{}\n", line, lanes);
    }
    lcov += fmt::format("LH:{}\nLF:{}\nend_of_record\n", ran, lines.size());
    not_run +=
        ran == std::ssize(lines) ? "" : fmt::format("{}: {}\n", shown(file), ranges_not_run(lines));
    all += std::ssize(lines);
    run += ran;
  }
  if (all == 0) {
    return {.name = "coverage",
            .status = Status::undecided,
            .message = fmt::format("no source of {} is here and traced, so what ran is not known",
                                   plan.game().name)};
  }
  const fs::path file = plan.folder(monkey_layer) / "coverage.lcov";
  write_file(file, lcov);
  const std::string message = fmt::format("play ran {} of {} lines; see {}", run, all, shown(file));
  return {.name = "coverage",
          .status = Status::passed,
          .message = message,
          .details = not_run.empty() ? "" : "never run:\n" + not_run,
          .pictures = {{"coverage", file.string()}},
          .facts = {.notice = message}};
}

}  // namespace playproof
