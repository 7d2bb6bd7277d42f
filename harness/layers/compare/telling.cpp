#include "layers/compare/telling.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "image/compare.hpp"
#include "image/heat_map.hpp"
#include "layers/compare/patch.hpp"
#include "layers/compare/plan.hpp"
#include "platform/json.hpp"
#include "project/jobs/job.hpp"

namespace playproof::compare {
namespace {

constexpr std::size_t parts_in_a_line = 3;
constexpr std::size_t parts_in_details = 40;
constexpr std::size_t stages_named = 6;

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Such as `y = 3.5, vy = 0, sound "jump"`.
std::string side_words(const Divergence& difference, std::string ItemDivergence::*side,
                       const std::string& sounds) {
  std::vector<std::string> words;
  const std::size_t shown_parts = difference.sense == Sense::state ? parts_in_a_line : 1;
  for (const ItemDivergence& part :
       std::span(difference.parts).first(std::min(difference.parts.size(), shown_parts))) {
    const bool is_field = difference.sense == Sense::state && !part.key.starts_with('(');
    words.push_back(is_field ? part.path + " = " + part.*side : part.*side);
  }
  if (difference.sounds_before != difference.sounds_after) {
    words.push_back(sounds);
  }
  return join(words, ", ");
}

std::string before_words(const Divergence& difference) {
  return side_words(difference, &ItemDivergence::before, difference.sounds_before);
}

std::string after_words(const Divergence& difference) {
  return side_words(difference, &ItemDivergence::after, difference.sounds_after);
}

std::string subject_words(const Divergence& difference) {
  const std::string& path = difference.parts.front().path;
  if (difference.sense == Sense::drawing) {
    return fmt::format("the drawing of {} ({})", path, difference.view);
  }
  return difference.sense == Sense::sound ? fmt::format("the sound \"{}\"", path) : path;
}

std::vector<std::string> paths_of(const Divergence& difference) {
  std::vector<std::string> paths;
  std::ranges::transform(difference.parts, std::back_inserter(paths), &ItemDivergence::path);
  return paths;
}

std::string lines_words(const Divergence& difference) {
  std::vector<std::string> words = difference.lines;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::int64_t ticks = difference.ticks_since[i];
    words[i] +=
        ticks == 0 ? "" : fmt::format(" ({} before)", ticks < 0 ? "long" : counted(ticks, "tick"));
  }
  return abbreviated(join(words, ", "), 300);
}

/// What follows "before" and "after", with a label for each line.
std::vector<std::pair<const char*, std::string>> remarks_on(const Divergence& difference) {
  std::vector<std::string> others = paths_of(difference);
  others.erase(others.begin(),
               others.begin() +
                   std::min<std::ptrdiff_t>(
                       std::ssize(others), difference.sense == Sense::state ? parts_in_a_line : 1));
  others.insert(others.end(), difference.also.begin(), difference.also.end());
  std::vector<std::pair<const char*, std::string>> remarks{
      {"also", abbreviated(join(others, ", "), 300)},
      {"ran", lines_words(difference)},
      {"leads", difference.leads_to.empty() ? "" : "to this: " + difference.leads_to},
      {"note", difference.behind_another
                   ? "the builds part earlier on this tape; this is what "
                     "differs when both go on from the same state, or a program each from its own"
                   : ""},
      {"note", difference.cheats ? "only a tape that cheats was found to show this" : ""}};
  std::erase_if(remarks, [](const auto& remark) { return remark.second.empty(); });
  return remarks;
}

std::string ticks_words(std::int64_t ticks) {
  return ticks < 100'000 ? counted(ticks, "tick")
                         : fmt::format("{:.1f} M ticks", static_cast<double>(ticks) / 1e6);
}

/// Such as "3 changed lines, all run. Nothing else differs in 38 M ticks."
std::string closing_words(const GameComparison& comparison) {
  std::vector<std::string> sentences;
  const std::string changed = counted(comparison.changed_lines, "changed line");
  if (!comparison.lines_not_run.empty()) {
    sentences.push_back(fmt::format("{}, {} never run: {}.", changed,
                                    comparison.lines_not_run.size(),
                                    join(comparison.lines_not_run, ", ")));
  } else if (comparison.changed_lines > 0) {
    sentences.push_back(changed + (comparison.doubts.empty() ? ", all run." : "."));
  }
  for (const std::string& doubt : comparison.doubts) {
    sentences.push_back("Undecided: " + doubt + ".");
  }
  if (comparison.ticks > 0) {
    const char* more = comparison.differences.empty() ? "" : " else";
    sentences.push_back(
        comparison.opaque
            ? fmt::format("Nothing{} differs in its probes{} in {}; the rest of its state "
                          "cannot be seen.",
                          more, comparison.draws ? " and pixels" : "",
                          ticks_words(comparison.ticks))
            : fmt::format("Nothing{} differs in {}.", more, ticks_words(comparison.ticks)));
  }
  return join(sentences, " ");
}

const char* verdict_word(const GameComparison& comparison) {
  if (comparison.differs()) {
    return "differs";
  }
  const char* same = comparison.opaque ? "same probes" : "same";
  return comparison.is_decided() ? same : "undecided";
}

/// Says "nothing" only of what was looked at.
std::string judged_words(const GameComparison& comparison) {
  const std::vector<std::string>& stages = comparison.judged_stages;
  if (stages.empty()) {
    return comparison.not_judged.empty() ? ""
                                         : "No goal was judged: " + comparison.not_judged + ".";
  }
  std::string place;
  if (stages != std::vector<std::string>{std::string(default_stage_name)}) {
    place = stages.size() > stages_named
                ? fmt::format(" of the {} stages that were seen to differ", stages.size())
                : " of " + join(stages, ", ");
  }
  return fmt::format(
      "On both builds the gate judged the goals{}, and no {}verdict or stored route "
      "has changed.",
      place, comparison.outcomes.empty() ? "" : "other ");
}

std::string outcome_words(const Outcome& outcome) {
  return outcome.stage == default_stage_name || outcome.stage.empty()
             ? outcome.words
             : outcome.stage + ": " + outcome.words;
}

CheckResult outcome_check(const Project& project, const std::string& game, const Outcome& outcome) {
  std::vector<std::string> replay{"verify", game, "--layer", "reach"};
  if (!outcome.stage.empty()) {
    replay.insert(replay.end(), {"--stage", outcome.stage});
  }
  CheckResult check{.name = check_name(outcome.stage, "leads-to/" + outcome.subject),
                    .message = outcome_words(outcome),
                    .expected = outcome.before,
                    .happened = outcome.after,
                    .replay = command_beside_report(project, replay),
                    .tape = outcome.tape,
                    .facts = {.stage = outcome.stage, .own = ConsequenceFacts{outcome.kind}}};
  check.pictures.assign(outcome.map.empty() ? 0 : 1, {"map", outcome.map});
  return check;
}

/// What the page needs to lay two pictures over one another.
void add_overlay(const Divergence& difference, CheckResult& check) {
  const Image before = read_png(difference.picture_before);
  const Image after = read_png(difference.picture_after);
  Json overlay{{"size_before", {before.width, before.height}},
               {"size_after", {after.width, after.height}},
               {"items", Json::array()}};
  if (const Difference seen = compare_images(before, after, Tolerance::exact); seen.pixels > 0) {
    overlay["box"] = {seen.box.x, seen.box.y, seen.box.width, seen.box.height};
  }
  const auto file = [&](const char* role, const char* ending) -> const std::string& {
    return check.pictures.emplace_back(role, fs::path(difference.tape).replace_extension(ending))
        .file;
  };
  write_png(heat_map(before, after, {}), file("difference", ".difference.png"));
  write_file(file("overlay", ".overlay.json"), json_text(overlay));
}

CheckResult difference_check(const Project& project, const Divergence& difference,
                             std::span<const PatchedFile> patch) {
  const std::string before = before_words(difference);
  const std::string after = after_words(difference);
  CheckResult check{
      .name = check_name(difference.stage, fmt::format("{}/{}", name_of(difference.sense),
                                                       difference.parts.front().key)),
      .message = fmt::format(
          "{} differs at tick {}: before, {}; after, {}{}", subject_words(difference),
          difference.tick, before, after,
          difference.leads_to.empty() ? "" : "; it leads to this: " + difference.leads_to),
      .expected = before,
      .happened = after,
      .replay = project.command_line({"run", shown(difference.tape)}),
      .tape = difference.tape,
      .facts = {.stage = difference.stage,
                .own = DivergenceFacts{
                    difference.sense, difference.tick, difference.leads_to,
                    difference.sense == Sense::state ? difference.parts.front().path : ""}}};
  for (const auto& [label, text] : remarks_on(difference)) {
    check.details += fmt::format("{} {}\n", label, text);
  }
  Json fields = Json::array();
  for (const ItemDivergence& part :
       std::span(difference.parts).first(std::min(difference.parts.size(), parts_in_details))) {
    fields.push_back({{"path", part.path}, {"before", part.before}, {"after", part.after}});
  }
  const fs::path file = fs::path(difference.tape).replace_extension(".json");
  write_file(file, json_text(fields));
  for (const CheckResult::Picture& picture :
       {CheckResult::Picture{"before", difference.picture_before},
        {"after", difference.picture_after},
        {"fields", file.string()}}) {
    if (!picture.file.empty()) {
      check.pictures.push_back(picture);
    }
  }
  if (!difference.picture_before.empty() && !difference.picture_after.empty()) {
    add_overlay(difference, check);
  }
  if (!difference.lines.empty()) {
    const fs::path lines = fs::path(difference.tape).replace_extension(".patch.json");
    write_file(check.pictures.emplace_back("patch", lines).file,
               patch_json(patch, &difference.lines));
  }
  if (!difference.parts.front().expects_before.empty()) {
    check.details += fmt::format("to keep the old values as a regression: {}\n",
                                 project.command_line({"keep", "--old", shown(difference.tape)}));
  }
  return check;
}

}  // namespace

std::string comparison_text(const GameComparison& comparison) {
  std::string text;
  for (const Outcome& outcome : comparison.outcomes) {
    text += fmt::format("LEADS TO {}\n", outcome_words(outcome));
  }
  if (const std::string judged = judged_words(comparison); !judged.empty()) {
    text += judged + "\n";
  }
  for (const Divergence& difference : comparison.differences) {
    const std::string place =
        difference.stage == default_stage_name ? comparison.game : difference.stage;
    text += fmt::format("DIFFERS {}, {}: at tick {} of {} ({})\n", place, subject_words(difference),
                        difference.tick, shown(difference.tape),
                        counted(static_cast<std::int64_t>(difference.inputs), "input"));
    text += fmt::format("        before  {}\n        after   {}\n", before_words(difference),
                        after_words(difference));
    for (const auto& [label, words] : remarks_on(difference)) {
      text += fmt::format("        {:<7} {}\n", label, words);
    }
  }
  for (const std::string& note : comparison.notes) {
    text += note + "\n";
  }
  return text + fmt::format("{}: {}. {}\n", comparison.game, verdict_word(comparison),
                            closing_words(comparison));
}

std::string comparisons_json(std::span<const GameComparison> comparisons) {
  Json json{{"format", 1},
            {"same", std::ranges::all_of(comparisons, &GameComparison::is_same)},
            {"differences", Json::array()},
            {"consequences", Json::array()},
            {"lines_not_run", Json::array()},
            {"games", Json::array()}};
  for (const GameComparison& comparison : comparisons) {
    for (const Divergence& each : comparison.differences) {
      json["differences"].push_back({{"game", comparison.game},
                                     {"stage", each.stage},
                                     {"kind", name_of(each.sense)},
                                     {"tick", each.tick},
                                     {"paths", paths_of(each)},
                                     {"before", before_words(each)},
                                     {"after", after_words(each)},
                                     {"tape", shown(each.tape)},
                                     {"lines", each.lines},
                                     {"also", each.also},
                                     {"leads_to", text_or_null(each.leads_to)},
                                     {"inputs", each.inputs},
                                     {"cheats", each.cheats},
                                     {"behind_another", each.behind_another}});
    }
    for (const Outcome& each : comparison.outcomes) {
      json["consequences"].push_back({{"game", comparison.game},
                                      {"stage", each.stage},
                                      {"check", each.subject},
                                      {"kind", name_of(each.kind)},
                                      {"text", outcome_words(each)}});
    }
    std::ranges::copy(comparison.lines_not_run, std::back_inserter(json["lines_not_run"]));
    json["games"].push_back({{"name", comparison.game},
                             {"verdict", verdict_word(comparison)},
                             {"ticks", comparison.ticks},
                             {"changed_lines", comparison.changed_lines},
                             {"judged_stages", comparison.judged_stages},
                             {"doubts", comparison.doubts},
                             {"notes", comparison.notes}});
  }
  return json_text(json);
}

std::vector<CheckResult> comparison_checks(const Project& project, const GameComparison& comparison,
                                           const fs::path& out) {
  std::vector<CheckResult> checks;
  checks.reserve(comparison.outcomes.size() + comparison.differences.size() + 1);
  for (const Outcome& outcome : comparison.outcomes) {
    checks.push_back(outcome_check(project, comparison.game, outcome));
  }
  for (const Divergence& difference : comparison.differences) {
    checks.push_back(difference_check(project, difference, comparison.patch));
  }
  checks.push_back({.name = summary_check_name,
                    .status = comparison.is_decided() ? Status::passed : Status::undecided,
                    .message = closing_words(comparison),
                    .details = join(comparison.notes, "\n"),
                    .facts = {.notice = join(comparison.rises, " "),
                              .own = ComparisonFacts{.ticks = comparison.ticks,
                                                     .judged = judged_words(comparison)}}});
  if (!comparison.patch.empty()) {
    const fs::path file = out / comparison.game / compare_layer / "patch.json";
    write_file(checks.back().pictures.emplace_back("patch", file).file,
               patch_json(comparison.patch));
  }
  for (CheckResult& check : checks) {
    check.game = comparison.game;
    check.layer = compare_layer;
  }
  return checks;
}

}  // namespace playproof::compare
