#include "report/report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/error.hpp"

#include "report/formats.hpp"
#include "report/players.hpp"
#include "report/report_folder.hpp"

namespace playproof {

void withdraw_pass(const fs::path& folder) {
  try {
    if (!passed(read_report(folder))) {
      return;
    }
  } catch (const BadInput&) {
    return;
  }
  ReportFolder(folder).remove_verdict();
}

std::string job_name_of(std::string_view game, std::string_view layer, std::string_view job) {
  return valid_utf8(fmt::format("{} {} {}", game, layer, job));
}

bool passed(const Report& report) {
  return report.finished && std::ranges::none_of(report.checks, blocks);
}

std::string to_string(const Stamp& stamp) {
  return fmt::format("{}:{}:{}", stamp.commit.empty() ? "no-commit" : stamp.commit, stamp.binary,
                     stamp.data);
}

std::string format_evidence(const CheckResult& check) {
  std::string lines;
  const auto add = [&](std::string_view label, const std::string& text) {
    if (!text.empty()) {
      lines += fmt::format("{}: {}\n", label, text);
    }
  };
  add("expected", check.expected);
  add("happened", check.happened);
  add("replay", check.replay);
  return lines + check.details;
}

void write_report(const Report& report, const fs::path& folder) {
  ReportFolder place(folder);
  place.insist_on_room();
  // If the disk is full or this process is killed, no earlier verdict may be left standing.
  place.remove_verdict();
  const Bundle bundle(report, folder);
  write_players(report, bundle);
  write_file(folder / "index.html", format_page(report, bundle));
  write_file(folder / "summary.md", format_summary(report));
  write_file(folder / "junit.xml", format_junit(report));
  write_file(folder / "report.json", format_report_json(report, bundle));
}

}  // namespace playproof
