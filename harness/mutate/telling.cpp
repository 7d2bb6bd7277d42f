#include "mutate/telling.hpp"

#include <map>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "platform/json.hpp"

namespace playproof::mutate {
namespace {

/// For each game, a line on each of its parts.
std::map<std::string, std::vector<std::string>> figures_of(std::span<const Mutant> mutants) {
  std::map<std::pair<std::string, Part>, std::map<Outcome, int>> counts;
  for (const Mutant& mutant : mutants) {
    ++counts[{mutant.game, mutant.part}][mutant.outcome];
  }
  std::map<std::string, std::vector<std::string>> lines;
  for (auto& [key, count] : counts) {
    const int differing = count[Outcome::caught] + count[Outcome::shown] + count[Outcome::survived];
    lines[key.first].push_back(fmt::format(
        "{}: caught {} of the {} that differ{}, {} only shown, {} survived, {} not seen to differ, "
        "{} not built{}",
        name_of(key.second), count[Outcome::caught], differing,
        differing == 0 ? "" : fmt::format(" ({}%)", 100 * count[Outcome::caught] / differing),
        count[Outcome::shown], count[Outcome::survived], count[Outcome::not_seen_to_differ],
        count[Outcome::not_built],
        count[Outcome::undecided] == 0 ? ""
                                       : fmt::format(", {} undecided", count[Outcome::undecided])));
  }
  return lines;
}

std::string account_of(const Mutant& mutant) {
  if (mutant.outcome == Outcome::caught || mutant.outcome == Outcome::shown) {
    return fmt::format("{} by {}: {}", mutant.outcome == Outcome::caught ? "caught" : "only shown",
                       mutant.check, mutant.message);
  }
  if (mutant.outcome == Outcome::survived) {
    return fmt::format("survived as `{}`", trimmed(mutant.after));
  }
  if (mutant.outcome == Outcome::undecided) {
    return "it could not be tried: " + mutant.message;
  }
  return mutant.outcome == Outcome::not_built ? "it does not compile" : "not seen to differ";
}

std::string keep_command(const Project& project, const Mutant& mutant) {
  return project.command_line({"keep", shown(mutant.proof), "--old"});
}

CheckResult check_of(const Project& project, const Mutant& mutant) {
  const std::string place = fmt::format("{}:{}", mutant.file, mutant.line);
  CheckResult check{
      .game = mutant.game,
      .layer = mutants_layer,
      .name = fmt::format("{} {}", place, name_of(mutant.mutation.slip)),
      .status = Status::passed,
      .message = account_of(mutant),
      .facts = {.own = MutantFacts{mutant.outcome, place, mutant.before, mutant.after}}};
  if (mutant.outcome == Outcome::undecided) {
    check.status = Status::undecided;
    check.facts.machine_lacks = mutant.message;
  }
  if (mutant.outcome == Outcome::survived) {
    check.status = Status::failed;
    check.expected = "some check to fail";
    check.happened = mutant.message;
    check.details =
        "State the rule that this breaks as a check, or keep the tape as a regression:\n" +
        keep_command(project, mutant);
    check.tape = mutant.tape;
    check.replay = project.command_line({"run", shown(mutant.tape)});
    check.pictures = {{"as it is", mutant.picture_before},
                      {"with the fault", mutant.picture_after},
                      {"proof", mutant.proof}};
  }
  return check;
}

}  // namespace

std::vector<CheckResult> mutant_checks(const Project& project, std::span<const Mutant> mutants) {
  std::vector<CheckResult> checks;
  for (const auto& [game, lines] : figures_of(mutants)) {
    add_notice(
        checks.emplace_back(CheckResult{
            .game = game, .layer = mutants_layer, .name = "figures", .status = Status::passed}),
        join(lines, "; "));
  }
  for (const Mutant& mutant : mutants) {
    checks.push_back(check_of(project, mutant));
  }
  return checks;
}

std::string mutants_text(const Project& project, std::span<const Mutant> mutants) {
  std::string text = mutants.empty() ? "There is nothing to mutate in what was chosen.\n" : "";
  for (const Mutant& mutant : mutants) {
    if (mutant.outcome == Outcome::survived) {
      text += fmt::format("SURVIVED {}:{}, {}\n  - {}\n  + {}\n  {}\n  kill it with: {}\n\n",
                          mutant.file, mutant.line, name_of(mutant.mutation.slip),
                          trimmed(mutant.before), trimmed(mutant.after), mutant.message,
                          keep_command(project, mutant));
    } else if (mutant.outcome == Outcome::undecided) {
      text += fmt::format("undecided {}:{}, {}: {}\n\n", mutant.file, mutant.line,
                          name_of(mutant.mutation.slip), account_of(mutant));
    }
  }
  for (const auto& [game, lines] : figures_of(mutants)) {
    for (const std::string& line : lines) {
      text += fmt::format("{} {}\n", game, line);
    }
  }
  return printable(text);
}

std::string mutants_json(std::span<const Mutant> mutants) {
  const auto file_or_null = [](const std::string& file) {
    return text_or_null(file.empty() ? "" : shown(file));
  };
  Json all = Json::array();
  for (const Mutant& mutant : mutants) {
    all.push_back({{"game", mutant.game},
                   {"file", mutant.file},
                   {"line", mutant.line},
                   {"before", mutant.before},
                   {"after", mutant.after},
                   {"outcome", name_of(mutant.outcome)},
                   {"check", text_or_null(mutant.check)},
                   {"tape", file_or_null(mutant.tape)},
                   {"part", name_of(mutant.part)},
                   {"kind", name_of(mutant.mutation.slip)},
                   {"message", mutant.message},
                   {"proof", file_or_null(mutant.proof)}});
  }
  return json_text({{"format", 1}, {"mutants", all}});
}

}  // namespace playproof::mutate
