#include "layers/monkey/coverage.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/monkey/plan.hpp"
#include "project/build/build_record.hpp"
#include "project/programs/code.hpp"
#include "project/source_text.hpp"

namespace playproof {
namespace {

/// For each line that has code, how many lanes ran it.
using FileCoverage = std::map<int, std::int64_t>;

std::int64_t lanes_that_ran(std::span<const Site> sites, std::span<const LaneState> states) {
  return std::ranges::count_if(states, [&](const LaneState& state) {
    return std::ranges::any_of(
        sites, [&](Site site) { return std::ranges::binary_search(state.sites, site); });
  });
}

std::map<std::string, FileCoverage> coverage_by_file(const SourceFiles& sources,
                                                     const LineMap& code,
                                                     std::span<const LaneState> states) {
  std::map<std::string, FileCoverage> files;
  for (const auto& [place, sites] : code) {
    const auto source = sources.find(place.file);
    if (source != sources.end() && place.line <= std::ssize(source->second) &&
        says_something(source->second[place.line - 1])) {
      files[place.file][place.line] = lanes_that_ran(sites.blocks, states);
    }
  }
  return files;
}

SourceFiles sources_with_code(const fs::path& root, const LineMap& code) {
  SourceFiles sources;
  for (const auto& [place, sites] : code) {
    if (!sources.contains(place.file)) {
      sources[place.file] = tokenised(contents_if_any(root / place.file).value_or(""));
    }
  }
  return sources;
}

/// Those of a program.
class FunctionCoverage {
 public:
  FunctionCoverage(const ProgramCode& code, std::span<const LaneState> states) {
    for (const ProgramCode::Function& function : code.functions) {
      const auto inlined = code.lines.find(function.place);
      const std::string name =
          function.name.empty() ? fmt::format("(site {})", function.site) : function.name;
      std::int64_t& lanes = lanes_[{function.place, name}];
      lanes =
          std::max(lanes, lanes_that_ran(inlined == code.lines.end() ? std::vector{function.site}
                                                                     : inlined->second.blocks,
                                         states));
    }
  }

  std::string words() const {
    const auto run =
        std::ranges::count_if(lanes_, [](const auto& each) { return each.second > 0; });
    return fmt::format("{} of {} functions", run, lanes_.size());
  }

  std::string lcov_of(const std::string& file) const {
    std::string lines;
    for (auto each = lanes_.lower_bound({{file}, ""});
         each != lanes_.end() && each->first.first.file == file; ++each) {
      const auto& [place, name] = each->first;
      lines += fmt::format("FN:{0},{1}\nFNDA:{2},{1}\n", place.line, replaced(name, ",", ";"),
                           each->second);
    }
    return lines;
  }

  std::string listed(bool ran) const {
    std::vector<std::string> names;
    for (const auto& [function, lanes] : lanes_) {
      if ((lanes > 0) == ran && !function.second.starts_with('(')) {
        names.push_back(abbreviated(function.second, longest_name));
      }
    }
    return names.empty() ? ""
                         : fmt::format("functions {}:\n{}\n", ran ? "run" : "never run",
                                       abbreviated(join(names, ", "), longest_list));
  }

 private:
  static constexpr std::size_t longest_name = 100;
  static constexpr std::size_t longest_list = 20'000;

  std::map<std::pair<SourceLine, std::string>, std::int64_t> lanes_;
};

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
  const bool is_program = plan.game().is_program;
  const ProgramCode program =
      is_program ? code_of_program(plan.project, plan.game()) : ProgramCode();
  const SourceFiles sources = is_program ? sources_with_code(root, program.lines)
                                         : sources_of_play(plan.project, plan.game());
  const FunctionCoverage functions(program, states);
  std::string lcov;
  std::string not_run;
  std::int64_t all = 0;
  std::int64_t run = 0;
  for (const auto& [name, lines] :
       coverage_by_file(sources, is_program ? program.lines : code_of(root, sources), states)) {
    const fs::path file = (root / name).lexically_normal();
    const std::int64_t ran =
        std::ranges::count_if(lines, [](const auto& line) { return line.second > 0; });
    lcov += fmt::format("TN:\nSF:{}\n{}", file.string(), functions.lcov_of(name));
    for (const auto& [line, lanes] : lines) {
      lcov += fmt::format("DA:{},{}\n", line, lanes);
    }
    lcov += fmt::format("LH:{}\nLF:{}\nend_of_record\n", ran, lines.size());
    not_run +=
        ran == std::ssize(lines) ? "" : fmt::format("{}: {}\n", shown(file), ranges_not_run(lines));
    all += std::ssize(lines);
    run += ran;
  }
  const std::string details = functions.listed(false) +
                              (not_run.empty() ? "" : "never run:\n" + not_run) +
                              functions.listed(true);
  if (all == 0 && is_program) {
    return {.name = coverage_check_name,
            .status = Status::passed,
            .message = fmt::format("play ran {}; its lines need debug information and its sources",
                                   functions.words()),
            .details = details};
  }
  if (all == 0) {
    return {.name = coverage_check_name,
            .status = Status::undecided,
            .message = fmt::format("no source of {} is here and traced, so what ran is not known",
                                   plan.game().name)};
  }
  const fs::path file = plan.folder(monkey_layer) / "coverage.lcov";
  write_file(file, lcov);
  const std::string message =
      fmt::format("play ran {} of {} lines{}; see {}", run, all,
                  is_program ? " and " + functions.words() : "", shown(file));
  return {.name = coverage_check_name,
          .status = Status::passed,
          .message = message,
          .details = details,
          .pictures = {{"coverage", file.string()}},
          .facts = {.notice = message}};
}

}  // namespace playproof
