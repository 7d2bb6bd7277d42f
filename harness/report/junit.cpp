#include <map>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "report/formats.hpp"
#include "report/tally.hpp"

namespace playproof {
namespace {

/// XML parsers refuse much longer texts and attributes.
constexpr std::size_t longest_junit_text = 100'000;

std::string element_text(std::string_view text) {
  return markup_text(abbreviated(text, longest_junit_text));
}

/// A parser turns a bare tab or line feed in an attribute into a space.
std::string attribute_text(std::string_view text) {
  std::string attribute;
  for (const char c : element_text(text)) {
    if (c == '\n' || c == '\t') {
      attribute += fmt::format("&#{};", static_cast<int>(c));
    } else {
      attribute += c;
    }
  }
  return attribute;
}

std::string outcome_element(const CheckResult& check) {
  if (check.status == Status::passed) {
    return check.message.empty()
               ? ""
               : fmt::format("<system-out>{}</system-out>", element_text(check.message));
  }
  if (check.status == Status::known || check.status == Status::skipped) {
    return fmt::format(R"(<skipped message="{}"/>)", attribute_text(check.message));
  }
  return fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", name_of(check.status),
                     attribute_text(check.message), element_text(format_evidence(check)));
}

std::string count_attributes(const Tally& tally) {
  return fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}" time="{:.3f}")",
                     tally.total(), tally.failed + tally.undecided, tally.known + tally.skipped,
                     tally.seconds);
}

struct Suite {
  Tally tally;
  std::string cases;
};

}  // namespace

std::string format_junit(const Report& report) {
  std::map<std::string, Suite> suites;
  Tally all;
  const auto add = [&](const std::string& suite_name, const CheckResult& check) {
    Suite& suite = suites[suite_name];
    suite.tally.add(check);
    all.add(check);
    suite.cases +=
        fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
                    attribute_text(suite_name), attribute_text(check.name), check.seconds,
                    outcome_element(check));
  };
  for (const CheckResult& check : report.checks) {
    add(fmt::format("{}.{}", check.game, check.layer), check);
  }
  if (!report.finished) {
    add("playproof", {.name = "finished", .message = "the run is under way, or was stopped"});
  }

  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  xml += fmt::format("<testsuites name=\"playproof\" {}>\n", count_attributes(all));
  for (const auto& [name, suite] : suites) {
    xml += fmt::format("  <testsuite name=\"{}\" {}>\n{}  </testsuite>\n", attribute_text(name),
                       count_attributes(suite.tally), suite.cases);
  }
  return xml + "</testsuites>\n";
}

}  // namespace playproof
