#include "layers/unit/plan.hpp"

#include <csignal>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "system/subprocess.hpp"

namespace playproof {
namespace {

constexpr int listing_seconds = 10;
constexpr int not_started = 127;
constexpr int by_signal = 128;
constexpr std::size_t most_output_bytes = 8000;

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Beside this program in a build folder, and in libexec once installed.
fs::path test_program_named(const std::string& name) {
  const fs::path self = own_executable();
  const fs::path installed = self.parent_path().parent_path() / "libexec" / self.filename() / name;
  return fs::exists(installed) ? installed : self.parent_path() / name;
}

/// Catch2 2 and 3 list their cases with different flags, and 2 exits with their number.
SubprocessResult list_cases(const fs::path& program) {
  SubprocessResult second = run_subprocess(
      {.words = {program, "--list-test-names-only"}, .limit_seconds = listing_seconds});
  if (!has(second.err, "Unrecognised token")) {
    return second;
  }
  return run_subprocess({.words = {program, "--list-tests", "--verbosity", "quiet"},
                         .limit_seconds = listing_seconds});
}

std::vector<std::string> case_names(std::string_view listing) {
  std::vector<std::string> names;
  for (std::string_view line : split(listing, '\n')) {
    if (line.starts_with("\"#") && line.ends_with('"')) {
      line = line.substr(1, line.size() - 2);
    }
    if (!line.empty()) {
      names.emplace_back(line);
    }
  }
  return names;
}

/// A Catch2 test specification that matches this one name.
std::string specification(std::string_view name) {
  std::string escaped;
  for (const char c : name) {
    escaped += has(R"(\,[]"~)", {&c, 1}) || (c == '-' && escaped.empty()) ? "\\" : "";
    escaped += c;
  }
  return escaped;
}

/// The indented lines after the first line that holds `heading`, as one line.
std::string paragraph_after(std::string_view output, std::string_view heading) {
  std::vector<std::string> words;
  bool inside = false;
  for (const std::string_view line : split(output, '\n')) {
    if (inside && !line.starts_with("  ")) {
      break;
    }
    if (inside) {
      words.emplace_back(trimmed(line));
    }
    inside = inside || has(line, heading);
  }
  return abbreviated(join(words, " "), 300);
}

std::string failure_place(std::string_view output) {
  for (const std::string_view line : split(output, '\n')) {
    if (const std::size_t end = line.find(": FAILED:"); end != std::string_view::npos) {
      const std::string_view place = line.substr(0, end);
      return std::string(
          place.substr(place.find_first_not_of("./") * (place.starts_with('.') ? 1 : 0)));
    }
  }
  return "";
}

std::string what_happened(const SubprocessResult& run, std::int64_t limit_seconds) {
  const int signal = run.status - by_signal;
  if (signal == SIGXCPU || signal == SIGALRM) {
    return fmt::format("it hung, and was stopped at its limit of {} s", limit_seconds);
  }
  for (const std::string_view heading :
       {"fatal error condition", "with expansion", "with message"}) {
    if (std::string told = paragraph_after(run.out, heading); !told.empty()) {
      return told;
    }
  }
  return signal > 0 ? fmt::format("it was ended by signal {}", signal)
                    : fmt::format("it failed with status {}", run.status);
}

CheckResult run_case(const Project& project, const fs::path& program, const std::string& name) {
  const std::int64_t limit = project.settings().unit_test_seconds;
  const WatchdogPause waiting;
  const SubprocessResult run = run_subprocess({.words = {program, specification(name)},
                                               .folder = project.root(),
                                               .limit_seconds = static_cast<int>(limit)});
  if (has(run.out, "No tests ran") || has(run.out, "| 1 skipped")) {
    return {.status = Status::undecided, .message = "the case did not run", .details = run.out};
  }
  if (run.status == 0 && has(run.out, " passed")) {
    return {.status = Status::passed};
  }
  const std::string assertion = paragraph_after(run.out, ": FAILED:");
  CheckResult result{
      .expected = assertion.empty() || assertion.starts_with('{') ? "the case to pass" : assertion,
      .happened = run.status == 0 ? "it exited before its end" : what_happened(run, limit),
      .details = abbreviated(trimmed(run.out + run.err), most_output_bytes),
      .replay = shell_line(std::array{shown(program), specification(name)})};
  const std::string place = failure_place(run.out);
  result.message = place.empty() ? result.happened : place + ": " + result.happened;
  return result;
}

}  // namespace

std::vector<Job> plan_unit(const GamePlan& plan) {
  if (plan.entry.test_program.empty()) {
    return {};
  }
  const fs::path program = test_program_named(plan.entry.test_program);
  const SubprocessResult listing = list_cases(program);
  const auto job = [&](const std::string& name, std::function<CheckResult()> run) {
    return Job{.game = plan.game().name,
               .layer = Layer::unit,
               .name = name,
               .worker_group = "unit",
               .run = [run = std::move(run)] { return std::vector{run()}; }};
  };
  std::vector<Job> jobs;
  for (const std::string& name : case_names(listing.out)) {
    jobs.push_back(
        job(name, [&plan, program, name] { return run_case(plan.project, program, name); }));
  }
  if (jobs.empty()) {
    const std::string cause =
        listing.status == not_started ? "cannot be run" : "lists no test cases";
    jobs.push_back(job("test-program", [=] {
      return CheckResult{.message = fmt::format("{} {}", shown(program), cause),
                         .expected = "a test program with at least one case",
                         .happened = "it " + cause,
                         .details = listing.err};
    }));
  }
  return jobs;
}

}  // namespace playproof
