#include "layers/unit/catch_program.hpp"

#include "playproof/words.hpp"

#include "platform/subprocess.hpp"

namespace playproof {
namespace {

constexpr int listing_seconds = 10;

std::string specification(std::string_view name) {
  constexpr std::string_view special = R"(\,[]"~)";
  std::string escaped;
  for (const char c : name) {
    escaped +=
        special.find(c) != std::string_view::npos || (c == '-' && escaped.empty()) ? "\\" : "";
    escaped += c;
  }
  return escaped;
}

/// To Catch2, a star at either end of a name is a wildcard, escaped or not.
bool also_picks(std::string_view name, std::string_view other) {
  const bool any_start = name.starts_with('*');
  name.remove_prefix(any_start ? 1 : 0);
  const bool any_end = name.ends_with('*');
  name.remove_suffix(any_end ? 1 : 0);
  const std::string part = lower_case(name);
  const std::string whole = lower_case(other);
  if (any_start && any_end) {
    return whole.find(part) != std::string::npos;
  }
  return whole == part || (any_start && whole.ends_with(part)) ||
         (any_end && whole.starts_with(part));
}

}  // namespace

fs::path test_program_named(const std::string& name) {
  const fs::path self = own_executable();
  const fs::path installed = self.parent_path().parent_path() / "libexec" / self.filename() / name;
  return fs::exists(installed) ? installed : self.parent_path() / name;
}

/// Catch2 2 and 3 list their cases with different flags, and 2 exits with their number.
CaseListing list_cases(const fs::path& program) {
  SubprocessResult run = run_if_installed(
      {.words = {program, "--list-test-names-only"}, .limit_seconds = listing_seconds});
  if (run.err.find("Unrecognised token") != std::string::npos) {
    run = run_to_its_end({.words = {program, "--list-tests", "--verbosity", "quiet"},
                          .limit_seconds = listing_seconds});
  }
  if (run.is_missing || run.signal != 0) {
    // The cases that it had got to would pass for all of them.
    return {.fault = run.is_missing ? "cannot be run" : "crashed or hung while listing its cases",
            .errors = run.err};
  }
  CaseListing listing{.errors = run.err};
  for (std::string_view line : split(run.out, '\n')) {
    if (line.starts_with("\"#") && line.ends_with('"')) {
      line = line.substr(1, line.size() - 2);
    }
    if (!line.empty()) {
      listing.names.emplace_back(line);
    }
  }
  listing.fault = listing.names.empty() ? "lists no test cases" : "";
  return listing;
}

std::vector<std::string> words_that_pick(const std::string& name,
                                         std::span<const std::string> all) {
  std::vector<std::string> words{specification(name)};
  for (const std::string& other : all) {
    if (also_picks(name, other) && !also_picks(other, name)) {
      words.push_back("~" + specification(other));
    }
  }
  return words;
}

}  // namespace playproof
