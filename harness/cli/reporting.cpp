#include "cli/reporting.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gate/console.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {

void ReportingFlags::declare(Subcommand& command) {
  command.text("--out", out, "The folder for the report (default: paths.out of the settings)");
  command.number("-j,--jobs", jobs, 1, 1024, "How many workers (default: one for each processor)");
  command.text("--shard", shard, "Do only part I of N, as I/N");
}

fs::path ReportingFlags::folder(const Project& project) const {
  return (out.empty() ? project.out_folder() : fs::absolute(out)).lexically_normal();
}

int ReportingFlags::workers() const {
  return static_cast<int>(jobs.value_or(processor_count()));
}

void declare_without(Subcommand& command) {
  command.each("--without", "Turn these built-in checks off, such as flash,leak",
               [](const std::string& name) {
                 bit_of_check(name);
                 const char* others = std::getenv(checks_off_variable);
                 setenv(checks_off_variable,
                        fmt::format("{},{}", others != nullptr ? others : "", name).c_str(), 1);
               });
}

ExitStatus conclude(const Invocation& invocation, const Report& report, const fs::path& out) {
  print_result(invocation.json ? to_json(report) : verdict_text(report, out));
  if (passed(report)) {
    return ExitStatus::held;
  }
  const bool game_at_fault = std::ranges::any_of(report.checks, [](const CheckResult& result) {
    return blocks(result) && result.facts.machine_lacks.empty();
  });
  return game_at_fault || !report.finished ? ExitStatus::failed : ExitStatus::machine_lacks;
}

}  // namespace playproof
