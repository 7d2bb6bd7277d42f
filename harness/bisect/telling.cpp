#include "bisect/telling.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/compare/patch.hpp"
#include "layers/compare/plan.hpp"
#include "platform/json.hpp"
#include "project/build/build_record.hpp"
#include "project/git.hpp"

namespace playproof::bisect {
namespace {

constexpr std::size_t values_in_a_line = 3;

std::string values_of(const Parting& parting, std::string compare::ItemDivergence::*side) {
  std::vector<std::string> words;
  for (const compare::ItemDivergence& part :
       std::span(parting.parts).first(std::min(parting.parts.size(), values_in_a_line))) {
    words.push_back(parting.is_of_senses || part.path.starts_with('(')
                        ? part.*side
                        : part.path + " = " + part.*side);
  }
  return join(words, ", ");
}

std::string patch_of(const Project& project, const Bisection& found) {
  const fs::path top = top_of_work_tree(project.root());
  std::vector<compare::PatchedFile> patch;
  for (const std::string& name : texts_changed_between(top, found.parent.name, found.commit)) {
    patch.push_back(compare::patched((top / name).lexically_relative(project.root()),
                                     contents_if_any(found.parent.tree / name).value_or(""),
                                     contents_if_any(found.build.tree / name).value_or("")));
  }
  // Only of a program is it known which lines ran.
  return compare::patch_json(patch, project.game(found.game).is_program ? &found.lines : nullptr);
}

CheckResult culprit_check(const Project& project, const Bisection& found, const Tape& tape,
                          const fs::path& out) {
  const Parting& parting = found.parting;
  const bool has_field = !parting.parts.empty() && !parting.is_of_senses;
  CheckResult check{
      .name = "first-commit",
      .expected = values_of(parting, &compare::ItemDivergence::before),
      .happened = values_of(parting, &compare::ItemDivergence::after),
      .details = bisection_text(project, found, ""),
      .tape = fs::absolute(tape.file),
      .facts = {.own = DivergenceFacts{parting.is_of_senses ? Sense::drawing : Sense::state,
                                       parting.tick, parting.failure,
                                       has_field ? parting.parts.front().path : ""}}};
  check.message = fmt::format(
      "{} is the first commit at which the tape {}", headline_of(project.root(), found.commit),
      parting.parts.empty() ? "fails: " + parting.failure
                            : fmt::format("plays otherwise, at tick {}: before, {}; after, {}",
                                          parting.tick, check.expected, check.happened));
  const fs::path file = out / found.game / compare_layer / "patch.json";
  write_file(check.pictures.emplace_back("patch", file).file, patch_of(project, found));
  return check;
}

}  // namespace

std::string bisection_text(const Project& project, const Bisection& found,
                           const std::string& agreement) {
  std::string text;
  for (const Bisection::Skipped& each : found.skipped) {
    text += fmt::format("skipped {}: {}\n", headline_of(project.root(), each.commit), each.why);
  }
  if (found.commit.empty()) {
    return text + agreement;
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

std::string bisection_json(const Bisection& found) {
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
                         &Bisection::Skipped::commit);
  return json_text(json);
}

CheckResult bisection_check(const Project& project, const Bisection& found, const Tape& tape,
                            const std::string& agreement, const fs::path& out) {
  CheckResult check = found.commit.empty() ? CheckResult{.name = "first-commit",
                                                         .status = Status::passed,
                                                         .message = std::string(trimmed(agreement))}
                                           : culprit_check(project, found, tape, out);
  check.game = found.game;
  check.layer = compare_layer;
  return check;
}

}  // namespace playproof::bisect
