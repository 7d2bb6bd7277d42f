#include "project/jobs/check.hpp"

#include "platform/enum_names.hpp"

namespace playproof {
namespace {

constexpr EnumNames<Status, 5> status_names{"status",
                                            {"passed", "failed", "undecided", "known", "skipped"}};

}  // namespace

std::string_view name_of(Status status) {
  return status_names.name_of(status);
}

void add_notice(CheckResult& result, const std::string& words) {
  for (std::string* text : {&result.message, &result.facts.notice}) {
    *text += (text->empty() || words.empty() ? "" : "; ") + words;
  }
}

Status status_named(std::string_view name) {
  return status_names.named(name);
}

}  // namespace playproof
