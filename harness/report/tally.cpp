#include "report/tally.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {

void Tally::add(const CheckResult& check) {
  passed += check.status == Status::passed ? 1 : 0;
  failed += check.status == Status::failed ? 1 : 0;
  undecided += check.status == Status::undecided ? 1 : 0;
  known += check.status == Status::known ? 1 : 0;
  skipped += check.status == Status::skipped ? 1 : 0;
  seconds += check.seconds;
}

std::string to_string(const Tally& tally) {
  std::vector<std::string> parts;
  const auto mention = [&](int count, Status status) {
    if (count > 0) {
      parts.push_back(fmt::format("{} {}", count, name_of(status)));
    }
  };
  mention(tally.failed, Status::failed);
  mention(tally.undecided, Status::undecided);
  mention(tally.known, Status::known);
  mention(tally.passed, Status::passed);
  mention(tally.skipped, Status::skipped);
  return parts.empty() ? "no checks" : join(parts, ", ");
}

}  // namespace playproof
