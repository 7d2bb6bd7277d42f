#include "gate/known.hpp"

#include <fmt/core.h>

namespace playproof {

void excuse_if_known(CheckResult& result, std::span<const KnownFinding> known,
                     std::chrono::year_month_day today) {
  for (const KnownFinding& entry : known) {
    if (result.status != Status::failed || entry.game != result.game ||
        entry.signature != result.facts.signature) {
      continue;
    }
    const std::string date = fmt::format(
        "{:04}-{:02}-{:02}", static_cast<int>(entry.expires.year()),
        static_cast<unsigned>(entry.expires.month()), static_cast<unsigned>(entry.expires.day()));
    if (today <= entry.expires) {
      result.status = Status::known;
      result.message += fmt::format("; known until {}: {}", date, entry.reason);
    } else {
      const std::string note = fmt::format("; its [[known]] entry expired on {}", date);
      result.message += result.message.ends_with(note) ? "" : note;
    }
  }
}

std::chrono::year_month_day today_in_utc() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

}  // namespace playproof
