#include "gate/known.hpp"

#include <fmt/core.h>

#include "core/session.hpp"

namespace playproof {
namespace {

void add_once(CheckResult& result, const std::string& note) {
  result.message += result.message.find(note) != std::string::npos ? "" : note;
}

/// Why the entry may have been written for another finding; empty if it cannot.
std::string doubt_about(const KnownFinding& entry, const std::string& signature) {
  if (signature.ends_with(fmt::format("/{}", unknown_function))) {
    return "its stack shows no function of the game, so no [[known]] entry can tell it from "
           "another";
  }
  return entry.signature == signature
             ? ""
             : fmt::format(
                   "the [[known]] entry {} would fit other findings too; if it is for this "
                   "one, make its signature {}",
                   entry.signature, signature);
}

void excuse_with(const KnownFinding& entry, CheckResult& result,
                 std::chrono::year_month_day today) {
  const std::string date = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(entry.expires.year()),
                                       static_cast<unsigned>(entry.expires.month()),
                                       static_cast<unsigned>(entry.expires.day()));
  if (today > entry.expires) {
    add_once(result, fmt::format("; its [[known]] entry expired on {}", date));
  } else if (const std::string doubt = doubt_about(entry, result.facts.signature); !doubt.empty()) {
    add_once(result, "; " + doubt);
  } else {
    result.status = Status::known;
    result.message += fmt::format("; known until {}: {}", date, entry.reason);
  }
}

}  // namespace

void excuse_known(std::span<CheckResult> results, std::span<const KnownFinding> known,
                  std::chrono::year_month_day today) {
  for (CheckResult& result : results) {
    const std::string& signature = result.facts.signature;
    // An entry with the whole signature comes first, so that a shorter one adds no remark to it.
    for (const bool whole : {true, false}) {
      for (const KnownFinding& entry : known) {
        if (result.status == Status::failed && !signature.empty() && entry.game == result.game &&
            signature_covers(entry.signature, signature) &&
            (entry.signature == signature) == whole) {
          excuse_with(entry, result, today);
        }
      }
    }
  }
}

std::chrono::year_month_day today_in_utc() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

}  // namespace playproof
