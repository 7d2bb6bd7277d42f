#include "platform/workers/sanitizer_report.hpp"

#include <charconv>
#include <regex>

#include <fmt/format.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr std::string_view address_error = "ERROR: AddressSanitizer: ";
constexpr std::string_view undefined_error = "runtime error: ";
constexpr std::string_view summary_mark = "SUMMARY: ";
constexpr std::size_t longest_line = 400;

/// The groups of the first match; none if there is no match.
std::vector<std::string> groups_in(std::string_view line, const std::regex& pattern) {
  std::cmatch match;
  line = line.substr(0, longest_line);
  std::regex_search(line.begin(), line.end(), match, pattern);
  return {match.begin(), match.end()};
}

std::string bytes_words(const std::string& count) {
  return count + (count == "1" ? " byte" : " bytes");
}

/// Where the address lies, if this line says so. GCC and Clang word it differently.
std::string place_words(std::string_view line) {
  static const std::regex located(
      "is located (\\d+) bytes (to the right of|to the left of|after|before|inside of) "
      "(?:(\\d+)-byte region|global variable '([^']*)')");
  static const std::regex local("'([^']*)'.* <== Memory access at offset \\d+ (.*) this variable");
  if (const auto parts = groups_in(line, located); !parts.empty()) {
    const bool is_past = parts[2] == "after" || parts[2] == "to the right of";
    const char* outside = is_past ? "past the end of" : "before";
    return fmt::format(", {} {} {}", bytes_words(parts[1]),
                       parts[2] == "inside of" ? "into" : outside,
                       parts[3].empty() ? parts[4] : "a block of " + parts[3]);
  }
  const auto parts = groups_in(line, local);
  return parts.empty() ? "" : fmt::format(", which {} the local {}", parts[2], parts[1]);
}

void add_frame(std::string_view line, SanitizerReport& report) {
  std::uintptr_t address = 0;
  const std::string_view digits = line.substr(line.find(" 0x") + 3);
  std::from_chars(digits.begin(), digits.end(), address, 16);
  report.stacks.back().addresses.push_back(address);
}

SanitizerReport parsed(std::string_view text) {
  static const std::regex access("^(READ|WRITE) of size (\\d+)");
  static const std::regex summary("^SUMMARY: \\w+: ([\\w-]+)");
  static const std::regex address(" ?(at |on )?(address )?0x[0-9a-f]+");
  SanitizerReport report{.stacks = {{}}};
  bool takes_frames = true;
  bool was_freed = false;
  for (std::string_view line : split(text, '\n')) {
    line = trimmed(line);
    if (line.starts_with('#') && line.find(" 0x") != std::string_view::npos) {
      takes_frames ? add_frame(line, report) : void();
      continue;
    }
    takes_frames = report.stacks.back().addresses.empty();
    if (line.starts_with(undefined_error)) {
      report.deed =
          "has undefined behaviour: " +
          std::regex_replace(abbreviated(line.substr(undefined_error.size()), longest_line),
                             address, "");
    } else if (const auto size = groups_in(line, access); !size.empty()) {
      report.deed = (size[1] == "READ" ? "read " : "wrote ") + bytes_words(size[2]);
    } else if (const auto kind = groups_in(line, summary); !kind.empty()) {
      report.kind = kind[1];
    } else if (line.starts_with("freed by") ||
               line.find("allocated by thread") != std::string::npos) {
      was_freed = was_freed || line.starts_with("freed");
      report.stacks.push_back({line.starts_with("freed") ? "freed in" : "allocated in"});
      takes_frames = true;
    } else if (!report.deed.empty()) {
      report.deed += place_words(line);
    }
  }
  if (report.deed.empty()) {
    report.deed = report.kind == "double-free" ? "freed a block twice" : "misused memory";
  } else if (was_freed) {
    report.deed += " that it had freed";
  }
  return report;
}

}  // namespace

std::vector<SanitizerReport> take_sanitizer_reports(std::string& text) {
  std::vector<SanitizerReport> reports;
  for (;;) {
    const std::size_t begin = std::min(text.find(address_error), text.find(undefined_error));
    const std::size_t end = text.find('\n', text.find(summary_mark, begin));
    if (end == std::string::npos) {
      // The mark of the next may have been printed in part.
      text.erase(0, std::min(begin, text.size() - std::min(text.size(), address_error.size())));
      return reports;
    }
    reports.push_back(parsed(std::string_view(text).substr(begin, end - begin)));
    text.erase(0, end);
  }
}

Failure failure_of(const SanitizerReport& report,
                   const std::function<NamedStack(std::span<const std::uintptr_t>)>& name) {
  const NamedStack place = name(report.stacks.front().addresses);
  Failure failure{
      .signature = fmt::format("{}{}/{}", memory_signature, report.kind, place.culprits),
      .expected = std::string(memory_expectation),
      .happened = fmt::format("{} {}", first_frame_of(place), report.deed),
      .stack = place.text};
  for (const auto& [title, addresses] : std::span(report.stacks).subspan(1)) {
    failure.stack += fmt::format("{}:\n{}", title, name(addresses).text);
  }
  return failure;
}

}  // namespace playproof
