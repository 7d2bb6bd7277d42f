#include "layers/unit/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/unit/catch_program.hpp"
#include "layers/unit/catch_report.hpp"
#include "platform/asset_files.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

constexpr std::size_t most_output_bytes = 8000;
constexpr std::size_t most_line_bytes = 300;

std::string on_one_line(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).empty()) {
      lines.emplace_back(trimmed(line));
    }
  }
  return abbreviated(join(lines, " "), most_line_bytes);
}

/// For a case that left no failed assertion to show.
std::string how_it_ended(const CaseReport& report, const SubprocessResult& run,
                         std::int64_t limit_seconds) {
  const int status = run.status;
  if (report.ended) {
    if (report.assertions == 0) {
      return "it asserts nothing";
    }
    return report.succeeded
               ? fmt::format("it passed, but its program then ended with status {}", status)
               : "it is marked [!shouldfail], and did not fail";
  }
  if (run.over_limit) {
    return fmt::format("it hung, and was stopped at its limit of {} s", limit_seconds);
  }
  // After `exit`, Catch2 may itself crash as its streams are torn down.
  return run.signal > 0 ? fmt::format("it exited before its end, with signal {}", run.signal)
                        : fmt::format("it exited before its end, with status {}", status);
}

std::string case_details(const CaseReport& report, const SubprocessResult& run) {
  std::string text;
  for (const auto& [place, assertion, happened, notes] : report.misses) {
    text +=
        fmt::format("{}: {}\n  {}\n", place, assertion.empty() ? "failed" : assertion, happened);
    for (const std::string& note : notes) {
      text += fmt::format("  with {}\n", note);
    }
  }
  return abbreviated(trimmed(text + report.output + "\n" + run.out + run.err), most_output_bytes);
}

CheckResult run_case(const GamePlan& plan, const fs::path& program, const std::string& name,
                     std::vector<std::string> words) {
  const Project& project = plan.project;
  const std::int64_t limit = project.settings().unit_test_seconds;
  words.insert(words.begin(), shown(program));
  const std::string replay = shell_line(words);
  words.front() = program;
  words.insert(words.end(), {"--reporter", "xml", "--out", side_file});

  const WatchdogPause waiting;
  const SubprocessResult run =
      run_to_its_end({.words = words,
                      .folder = project.root(),
                      .environment = {{assets_variable, project.assets_folder(plan.game())}},
                      .limit_seconds = static_cast<int>(limit)});
  const CaseReport report = read_case_report(run.side, name);
  if (report.absent || (report.skipped && report.succeeded)) {
    return {.status = Status::undecided,
            .message = "the case did not run",
            .details = case_details(report, run)};
  }
  if (report.ended && report.succeeded && report.assertions > 0 && run.status == 0) {
    return {.status = Status::passed};
  }
  CheckResult result{
      .expected = "the case to pass", .details = case_details(report, run), .replay = replay};
  if (!report.ended || report.misses.empty()) {
    result.message = result.happened = how_it_ended(report, run, limit);
    return result;
  }
  const CaseReport::Miss& first = report.misses.front();
  result.expected = first.assertion.empty() ? result.expected : on_one_line(first.assertion);
  result.happened = on_one_line(first.happened);
  result.message = first.place + ": " + result.happened;
  return result;
}

Job unit_job(const std::string& name, const std::function<CheckResult()>& run) {
  return {.name = name, .worker_group = "unit", .run = [run] { return std::vector{run()}; }};
}

}  // namespace

std::vector<Job> plan_unit(const GamePlan& plan) {
  if (plan.entry.test_program.empty()) {
    return {};
  }
  const fs::path program = test_program_named(plan.entry.test_program);
  const CaseListing listing = list_cases(program);
  std::vector<Job> jobs;
  jobs.reserve(listing.names.size());
  for (const std::string& name : listing.names) {
    jobs.push_back(
        unit_job(name, [&plan, program, name, words = words_that_pick(name, listing.names)] {
          return run_case(plan, program, name, words);
        }));
  }
  if (jobs.empty()) {
    const std::string cause = listing.fault;
    jobs.push_back(unit_job("test-program", [=] {
      return CheckResult{.message = fmt::format("{} {}", shown(program), cause),
                         .expected = "a test program with at least one case",
                         .happened = "it " + cause,
                         .details = listing.errors};
    }));
  }
  return jobs;
}

}  // namespace playproof
