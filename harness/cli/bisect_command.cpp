#include <fmt/core.h>

#include "playproof/words.hpp"

#include "bisect/bisect.hpp"
#include "cli/commands.hpp"
#include "explore/probes/finding.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "project/git.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

constexpr std::size_t values_in_a_line = 3;

struct BisectFlags {
  std::string tape;
  std::string good;
  std::string bad = "HEAD";
};

std::string values_of(const bisect::Parting& parting, std::string compare::ItemDivergence::*side) {
  std::vector<std::string> words;
  for (const compare::ItemDivergence& part :
       std::span(parting.parts).first(std::min(parting.parts.size(), values_in_a_line))) {
    words.push_back(parting.is_of_senses || part.path.starts_with('(')
                        ? part.*side
                        : part.path + " = " + part.*side);
  }
  return join(words, ", ");
}

std::string bisection_text(const Project& project, const bisect::Bisection& found,
                           const BisectFlags& flags) {
  std::string text;
  for (const bisect::Bisection::Skipped& each : found.skipped) {
    text += fmt::format("skipped {}: {}\n", headline_of(project.root(), each.commit), each.why);
  }
  if (found.commit.empty()) {
    return text +
           fmt::format("{} plays at {} as it does at {}.", flags.tape, flags.bad, flags.good);
  }
  text += fmt::format("FIRST {}\n", headline_of(project.root(), found.commit));
  std::vector<std::string> suspects;
  std::ranges::transform(found.suspects, std::back_inserter(suspects),
                         [](const std::string& each) { return each.substr(0, 12); });
  for (const auto& [label, words] :
       {std::pair("tick", std::to_string(found.parting.tick)),
        {"before", values_of(found.parting, &compare::ItemDivergence::before)},
        {"after", values_of(found.parting, &compare::ItemDivergence::after)},
        {"lines", abbreviated(join(found.lines, ", "), 600)},
        {"fails", found.parting.failure},
        {"or", suspects.empty()
                   ? ""
                   : "one of those that were skipped just before it: " + join(suspects, ", ")}}) {
    text += words.empty() ? "" : fmt::format("        {:<7} {}\n", label, words);
  }
  return text;
}

std::string bisection_json(const bisect::Bisection& found) {
  Json json{{"format", 1},
            {"commit", text_or_null(found.commit)},
            {"tick", found.commit.empty() ? Json() : Json(found.parting.tick)},
            {"paths", Json::array()},
            {"lines", found.lines},
            {"skipped", Json::array()},
            {"suspects", found.suspects},
            {"failure", text_or_null(found.parting.failure)}};
  std::ranges::transform(found.parting.parts, std::back_inserter(json["paths"]),
                         &compare::ItemDivergence::path);
  std::ranges::transform(found.skipped, std::back_inserter(json["skipped"]),
                         &bisect::Bisection::Skipped::commit);
  return json_text(json);
}

ExitStatus run_bisect(Invocation& invocation, const BisectFlags& flags) {
  const Project& project = invocation.project();
  const Tape tape = read_tape(flags.tape);
  for (const GameEntry& entry : project.games()) {
    if (entry.game.lacks_probes &&
        (tape.setup.game.empty() || same_name(entry.game.name, tape.setup.game))) {
      find_probes(project, entry.game);
    }
  }
  const bisect::Bisection found = bisect::bisect_tape(project, tape, flags.good, flags.bad);
  print_result(invocation.json ? bisection_json(found) : bisection_text(project, found, flags));
  return found.commit.empty() ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_bisect_command(Subcommand& program) {
  const auto flags = std::make_shared<BisectFlags>();
  Subcommand command = program.add_subcommand(
      "bisect", "Name the first commit at which a tape plays differently or fails");
  command.required("tape", flags->tape, "The tape to play");
  command.required("--good", flags->good, "A git revision at which it plays as it should");
  command.text("--bad", flags->bad, "One at which it does not (default: HEAD)");
  command.action([flags](Invocation& invocation) { return run_bisect(invocation, *flags); });
}

}  // namespace playproof
