#include "report/report_folder.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "project/own_files.hpp"
#include "report/players.hpp"

namespace playproof {
namespace {

struct VerdictFile {
  const char* name;
  /// What it holds in every release, and no file of the user's would.
  std::string_view mark;
};

/// The one that programs read is removed first.
constexpr std::array<VerdictFile, 4> verdict_files{{
    {"report.json", "\"stamp_parts\""},
    {"junit.xml", "<testsuites name=\"playproof\""},
    {"summary.md", ". index.html has the pictures and tapes."},
    {"index.html", R"(<script type="application/json" id="data">)"},
}};

std::optional<Report> report_if_there(const fs::path& folder) {
  try {
    return read_report(folder);
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

/// A report names the witnesses and goldens where they are, if its folder holds them too.
bool is_evidence_of(const CheckResult& check, const fs::path& file, const fs::path& folder) {
  return lies_within(file, folder / "copies") ||
         lies_within(file, folder / check.game / check.layer);
}

}  // namespace

ReportFolder::ReportFolder(const fs::path& folder)
    : folder_((fs::current_path() / folder).lexically_normal()), files_(folder, resembles_output) {
  if (!files_.ledger().vouches_for("report.json")) {
    if (const std::optional<Report> report = report_if_there(folder_)) {
      adopt(*report);
    }
  }
}

void ReportFolder::adopt(const Report& report) {
  std::error_code error;
  for (const auto& [name, mark] : verdict_files) {
    if (fs::is_regular_file(folder_ / name, error) &&
        read_file(folder_ / name).find(mark) != std::string::npos) {
      files_.ledger().adopt(name);
    }
  }
  adopt_evidence(report);
  adopt_journals();
}

void ReportFolder::adopt_evidence(const Report& report) {
  std::set<fs::path> evidence;
  for (const CheckResult& check : report.checks) {
    std::vector<fs::path> named{check.tape, folder_ / check.game / check.layer / "visited.txt",
                                folder_ / check.game / check.layer / "coverage.lcov"};
    for (const CheckResult::Picture& picture : check.pictures) {
      named.emplace_back(picture.file);
    }
    std::ranges::copy_if(named, std::inserter(evidence, evidence.end()), [&](const fs::path& file) {
      return is_evidence_of(check, file, folder_);
    });
  }
  for (const auto& [name, file] : players_in(folder_)) {
    evidence.insert({file, file.parent_path() / "tapes.js"});
  }
  for (const fs::path& file : evidence) {
    // report.json is written last, so a file that is newer may have been edited.
    if (!is_newer(file, folder_ / "report.json")) {
      files_.ledger().adopt(file.lexically_relative(folder_));
    }
  }
}

/// No report names those of a campaign that was stopped.
void ReportFolder::adopt_journals() {
  std::error_code error;
  for (const fs::path& game : fs::directory_iterator(folder_, error)) {
    for (const fs::path& file : fs::directory_iterator(game / journal_folder, error)) {
      if (file.extension() == ".lane" && to_integer(file.stem().string())) {
        files_.ledger().adopt(file.lexically_relative(folder_));
      }
    }
  }
}

void ReportFolder::remove_evidence(const fs::path& part) const {
  const std::string arguments = read_file("/proc/self/cmdline");
  files_.remove_own(part, split(arguments, '\0'));
}

void ReportFolder::insist_on_room() const {
  for (const VerdictFile& file : verdict_files) {
    files_.insist_on_own(file.name);
  }
}

void ReportFolder::remove_verdict() {
  for (const VerdictFile& file : verdict_files) {
    files_.remove_own(file.name);
  }
  files_.ledger().compact();
}

}  // namespace playproof
