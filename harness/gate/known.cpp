#include "gate/known.hpp"

#include <set>

#include <fmt/core.h>

#include "core/session.hpp"

namespace playproof {
namespace {

void add_once(CheckResult& result, const std::string& note) {
  result.message += result.message.find(note) != std::string::npos ? "" : note;
}

void excuse_with(const KnownFinding& entry, std::span<CheckResult> results,
                 std::chrono::year_month_day today) {
  const auto is_covered = [&](const CheckResult& result) {
    return entry.game == result.game && signature_covers(entry.signature, result.facts.signature);
  };
  std::set<std::string> covered;
  for (const CheckResult& result : results) {
    if (is_covered(result)) {
      covered.insert(result.facts.signature);
    }
  }
  const std::string date = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(entry.expires.year()),
                                       static_cast<unsigned>(entry.expires.month()),
                                       static_cast<unsigned>(entry.expires.day()));
  for (CheckResult& result : results) {
    if (result.status != Status::failed || !is_covered(result)) {
      continue;
    }
    const bool is_broad = entry.signature != result.facts.signature;
    if (today > entry.expires) {
      add_once(result, fmt::format("; its [[known]] entry expired on {}", date));
    } else if (is_broad && covered.size() > 1) {
      add_once(result, fmt::format("; the [[known]] entry {} fits {} findings, and so excuses none",
                                   entry.signature, covered.size()));
    } else {
      result.status = Status::known;
      result.message += fmt::format("; known until {}: {}", date, entry.reason);
      result.message += is_broad ? "; narrow its signature to " + result.facts.signature : "";
    }
  }
}

}  // namespace

void excuse_known(std::span<CheckResult> results, std::span<const KnownFinding> known,
                  std::chrono::year_month_day today) {
  for (const KnownFinding& entry : known) {
    excuse_with(entry, results, today);
  }
}

std::chrono::year_month_day today_in_utc() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

}  // namespace playproof
