#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "report/formats.hpp"
#include "report/tally.hpp"

namespace playproof {
namespace {

/// Each section stops growing here, so that the whole fits a pull request's comment of 65,536.
constexpr std::size_t section_bytes = 6'000;
constexpr std::size_t line_bytes = 300;
constexpr std::size_t evidence_bytes = 1'500;
constexpr std::size_t shots_named_per_reason = 8;
constexpr std::size_t most_survivors_shown = 5;

std::string short_markdown(std::string_view text) {
  return markdown_text(abbreviated(text, line_bytes));
}

std::string section(std::string_view title, const std::vector<std::string>& entries) {
  if (entries.empty()) {
    return "";
  }
  std::string text = fmt::format("\n### {}\n\n", title);
  std::size_t count = 0;
  for (; count < entries.size() && text.size() < section_bytes; ++count) {
    text += entries[count];
  }
  if (count < entries.size()) {
    text += fmt::format("\n…and {} more in index.html.\n", entries.size() - count);
  }
  return text;
}

std::string check_line(const CheckResult& check) {
  return fmt::format("**{} · {} · {}**: {}", short_markdown(check.game), check.layer,
                     short_markdown(check.name), short_markdown(check.message));
}

bool is_changed_shot(const CheckResult& check) {
  return check.facts.find<ChangedShotFacts>() != nullptr;
}

bool is_difference(const CheckResult& check) {
  return check.facts.find<DivergenceFacts>() != nullptr;
}

bool is_consequence(const CheckResult& check) {
  return check.facts.find<ConsequenceFacts>() != nullptr;
}

std::vector<std::string> consequence_entries(const Report& report) {
  std::multimap<Consequence, std::string> ranked;
  std::vector<std::string> scopes;
  for (const CheckResult& check : report.checks) {
    const auto entry = [&](const std::string& words) {
      return fmt::format("- **{}** · {}\n", short_markdown(check.game), short_markdown(words));
    };
    const auto* comparison = check.facts.find<ComparisonFacts>();
    if (is_consequence(check)) {
      ranked.emplace(check.facts.as<ConsequenceFacts>().consequence, entry(check.message));
    } else if (comparison != nullptr && !comparison->judged.empty()) {
      scopes.push_back(entry(comparison->judged));
    }
  }
  std::vector<std::string> entries;
  entries.reserve(ranked.size() + scopes.size());
  for (const auto& [kind, entry] : ranked) {
    entries.push_back(entry);
  }
  entries.insert(entries.end(), scopes.begin(), scopes.end());
  return entries;
}

bool is_survivor(const CheckResult& check) {
  const auto* mutant = check.facts.find<MutantFacts>();
  return mutant != nullptr && mutant->outcome == MutantOutcome::survived;
}

std::vector<std::string> blocking_entries(const Report& report) {
  std::vector<std::string> entries;
  for (const CheckResult& check : report.checks) {
    if (blocks(check) && !is_changed_shot(check) && !is_between_builds(check.facts) &&
        !is_survivor(check)) {
      const std::string evidence = abbreviated(trimmed(format_evidence(check)), evidence_bytes);
      entries.push_back(fmt::format("{} {}\n\n{}\n", check.status == Status::failed ? "❌" : "❓",
                                    check_line(check),
                                    evidence.empty() ? "" : markdown_block(evidence)));
    }
  }
  return entries;
}

/// A reviewer acts on a few, and passes over many. No two are of one line.
std::vector<std::string> survivor_entries(const Report& report) {
  std::vector<std::string> entries;
  std::set<std::string> lines;
  std::size_t left_out = 0;
  for (const CheckResult& check : report.checks) {
    if (!is_survivor(check)) {
      continue;
    }
    const auto& mutant = check.facts.as<MutantFacts>();
    if (entries.size() == most_survivors_shown || !lines.insert(mutant.mutated).second) {
      ++left_out;
      continue;
    }
    const std::string diff =
        fmt::format("- {}\n+ {}", abbreviated(trimmed(mutant.before), line_bytes),
                    abbreviated(trimmed(mutant.after), line_bytes));
    entries.push_back(fmt::format("**{}**: {}\n\n{}\n", short_markdown(mutant.mutated),
                                  short_markdown(check.happened), markdown_block(diff)));
  }
  if (left_out > 0) {
    entries.push_back(fmt::format("…and {} more in index.html.\n", left_out));
  }
  return entries;
}

std::vector<std::string> changed_shot_entries(const Report& report) {
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> shots_by_reason;
  for (const CheckResult& check : report.checks) {
    if (const auto* shot = check.facts.find<ChangedShotFacts>()) {
      shots_by_reason[{check.game, shot->reason}].push_back(short_markdown(check.name));
    }
  }
  std::vector<std::string> entries;
  for (auto& [key, shots] : shots_by_reason) {
    if (shots.size() > shots_named_per_reason) {
      shots[shots_named_per_reason] =
          fmt::format("and {} more", shots.size() - shots_named_per_reason);
      shots.resize(shots_named_per_reason + 1);
    }
    entries.push_back(fmt::format("- **{}**, {}: {}\n", short_markdown(key.first),
                                  short_markdown(key.second), join(shots, ", ")));
  }
  return entries;
}

/// A known check's, where its line has had no room for it.
std::string notice_left_out(const CheckResult& check) {
  const std::string& notice = check.facts.notice;
  return check.status == Status::known &&
                 abbreviated(check.message, line_bytes).find(notice) == std::string::npos
             ? fmt::format("  - {}\n", markdown_text(abbreviated(notice, evidence_bytes)))
             : "";
}

template <class Test>
std::vector<std::string> lines_of_checks(const Report& report, Test belongs) {
  std::vector<std::string> entries;
  for (const CheckResult& check : report.checks) {
    if (belongs(check)) {
      entries.push_back(fmt::format("- {}\n{}", check_line(check), notice_left_out(check)));
    }
  }
  return entries;
}

bool is_excused_doubt(const CheckResult& check) {
  const auto* comparison = check.facts.find<ComparisonFacts>();
  return comparison != nullptr && comparison->verdict == Verdict::undecided;
}

bool is_known_finding(const CheckResult& check) {
  return check.status == Status::known && !is_excused_doubt(check);
}

bool is_changed_route(const CheckResult& check) {
  const auto* goal = check.facts.find<GoalFacts>();
  return check.status == Status::passed && goal != nullptr && goal->route_changed();
}

std::vector<std::string> notice_entries(const Report& report) {
  std::vector<std::string> entries;
  for (const CheckResult& check : report.checks) {
    if (check.status == Status::passed && !check.facts.notice.empty() &&
        !is_between_builds(check.facts) && !is_changed_route(check)) {
      entries.push_back(
          fmt::format("- **{} · {} · {}**: {}\n", short_markdown(check.game), check.layer,
                      short_markdown(check.name),
                      markdown_text(abbreviated(check.facts.notice, evidence_bytes))));
    }
  }
  return entries;
}

std::vector<std::string> tight_timing_entries(const Report& report) {
  std::vector<std::string> entries;
  for (const CheckResult& check : report.checks) {
    const auto* goal = check.facts.find<GoalFacts>();
    if (goal != nullptr && !goal->near_perfect_timing.empty()) {
      entries.push_back(fmt::format("- **{} · {}**: {}\n", short_markdown(check.game),
                                    short_markdown(check.name),
                                    short_markdown(goal->near_perfect_timing)));
    }
  }
  return entries;
}

std::string overview_cell(const Tally& tally) {
  if (tally.total() == 0) {
    return "–";
  }
  if (tally.passed > 0 && tally.passed + tally.skipped == tally.total()) {
    return fmt::format("✅ {}{}", tally.passed,
                       tally.skipped > 0 ? fmt::format(", {} skipped", tally.skipped) : "");
  }
  return (tally.failed + tally.undecided > 0 ? "❌ " : "⚠️ ") + to_string(tally);
}

std::string overview_table(const Report& report) {
  std::map<std::string, std::map<std::string, Tally>> games;
  for (const CheckResult& check : report.checks) {
    games[check.game][check.layer].add(check);
  }
  if (games.empty()) {
    return "";
  }
  std::string table = "\n| Game |";
  std::string rule = "\n|---|";
  for (const std::string& layer : report.layers) {
    table += fmt::format(" {} |", layer);
    rule += "---|";
  }
  table += rule;
  for (auto& [game, layers] : games) {
    table += fmt::format("\n| {} |", short_markdown(game));
    for (const std::string& layer : report.layers) {
      table += fmt::format(" {} |", overview_cell(layers[layer]));
    }
  }
  return table + '\n';
}

std::string gate_heading(const Report& report) {
  if (!report.finished) {
    return "## ⏳ playproof did not finish\n\nThe run is under way, or was stopped.\n";
  }
  Tally tally;
  for (const CheckResult& check : report.checks) {
    tally.add(check);
  }
  std::string heading = fmt::format("## {}\n\n{} in {:.1f} s.",
                                    passed(report) ? "✅ playproof passed" : "❌ playproof failed",
                                    to_string(tally), report.seconds);
  if (report.deep_left_out > 0) {
    heading += fmt::format(" Deep checks left out: {}.", report.deep_left_out);
  }
  if (report.shard) {
    heading += fmt::format(" This is shard {} of {}.", report.shard->index, report.shard->count);
  }
  const auto by_drift = std::ranges::count_if(report.checks, [](const CheckResult& check) {
    const auto* changed = check.facts.find<ChangedShotFacts>();
    const auto* matching = check.facts.find<MatchingShotFacts>();
    return (changed != nullptr && changed->tolerance == Tolerance::drift) ||
           (matching != nullptr && matching->tolerance == Tolerance::drift);
  });
  if (by_drift > 0) {
    heading += fmt::format(" Shots compared with the `drift` tolerance: {}.", by_drift);
  }
  return heading + '\n';
}

}  // namespace

std::string format_summary(const Report& report) {
  const bool review = !report.base.empty();
  std::string summary = review ? fmt::format("## Goldens changed since {}: {}\n",
                                             short_markdown(report.base), report.checks.size())
                               : gate_heading(report);
  summary += section("What the change leads to", consequence_entries(report));
  summary += section("Failures", blocking_entries(report));
  summary += section("Faults that the gate would miss", survivor_entries(report));
  summary += section("Changed shots", changed_shot_entries(report));
  summary += section("Differences in play", lines_of_checks(report, is_difference));
  summary += section("Not compared in full", lines_of_checks(report, is_excused_doubt));
  summary += section("Changed routes", lines_of_checks(report, is_changed_route));
  summary += section("Known findings", lines_of_checks(report, is_known_finding));
  summary += section("Goals with no route for a person", tight_timing_entries(report));
  summary += section("Passed, with a notice", notice_entries(report));
  summary += section("Skipped", lines_of_checks(report, [](const CheckResult& check) {
                       return check.status == Status::skipped;
                     }));
  const auto says_exhausted = [](const CheckResult& check) {
    const auto* goal = check.facts.find<GoalFacts>();
    return blocks(check) && goal != nullptr &&
           (goal->verdict == Verdict::exhausted || goal->expected == Verdict::exhausted);
  };
  if (std::ranges::any_of(report.checks, says_exhausted)) {
    summary +=
        "\nA goal is *exhausted* when the search has tried every kind of state that it can get to, "
        "and none meets the goal.\n";
  }
  summary += review ? "" : overview_table(report);
  const std::string commit = report.stamp.commit.empty() ? "" : " at " + report.stamp.commit;
  return summary + fmt::format("\nFrom {}. index.html has the pictures and tapes.\n",
                               short_markdown("playproof " + report.command + commit));
}

}  // namespace playproof
