#include "layers/golden/plan.hpp"

#include <utility>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "layers/golden/changes.hpp"
#include "layers/golden/evidence.hpp"
#include "layers/golden/routes.hpp"
#include "layers/golden/shoot.hpp"
#include "project/jobs/replay.hpp"

namespace playproof {
namespace {

/// What a reviewer should hear of a shot whose pixels pass.
std::string remarks_on(const Shot& golden, const Shooting::Taken& taken,
                       const ShotComparison& comparison) {
  std::vector<std::string> remarks;
  if (const auto fields = changes_between(*golden.record, *taken.shot.record).fields;
      !fields.empty()) {
    remarks.push_back(
        fmt::format("the pixels match, but the recorded state differs: {} was {} and is now {}{}",
                    fields[0].path, fields[0].before, fields[0].after,
                    fields.size() > 1 ? fmt::format(" (and {} more)", fields.size() - 1) : ""));
  }
  if (!comparison.masks.empty()) {
    const Image& image = *taken.shot.image;
    remarks.push_back(fmt::format(
        "the mask of {} covers {:.1f}% of the picture", join(taken.masking.labels, ", "),
        100 * share_covered(comparison.masks, image.width, image.height)));
  }
  return join(remarks, "; ");
}

std::optional<std::int64_t> line_of_shot(const fs::path& tape, const std::string& name) {
  std::optional<std::int64_t> found;
  for_each_command(read_tape(tape), [&](const Command& command, int line) {
    const auto* shot = std::get_if<command::Shot>(&command);
    found = shot != nullptr && shot->name == name ? std::optional<std::int64_t>(line) : found;
    return !found;
  });
  return found;
}

CheckResult check_shot(const GamePlan& plan, const SceneTape& scene, const Shooting::Taken& taken) {
  const Project& project = plan.project;
  const Shot golden = read_shot(files_of(project.golden_folder(plan.game()), taken.name));
  const ShotComparison comparison =
      compare_shots(project.settings(), golden, taken.shot, taken.masking);
  const std::string tolerance(name_of(comparison.tolerance));
  CheckResult result{.status = Status::passed,
                     .facts = {.own = MatchingShotFacts{comparison.tolerance}}};
  if (!comparison.same() || !golden.fault.empty()) {
    const std::string approve = project.command_line({"golden", "approve"});
    result = show_change({taken.name, golden, taken.shot, comparison, approve},
                         plan.folder(golden_layer));
    result.expected = fmt::format("the shot {} to match its golden ({})", taken.name, tolerance);
    result.happened = result.message;
    auto& facts = result.facts.edit<ChangedShotFacts>();
    facts.tolerance = comparison.tolerance;
    facts.sources = sources_of_scene(project, plan.game(), scene);
    if (!taken.masking.labels.empty() && comparison.masks.empty()) {
      result.details +=
          "its mask excuses nothing: the record does not show that only the masked "
          "items have changed\n";
    }
    result.details += fmt::format(
        "look at {}, and if it is right: {}\n",
        shown(plan.folder(golden_layer) / (portable_path(taken.name) + ".actual.png")),
        project.command_line({"golden", "approve", plan.game().name + "/" + taken.name}));
    result.tape = playable_tape(plan.game(), scene, plan.folder(golden_layer)).string();
    result.facts.line = line_of_shot(result.tape, taken.name);
    result.replay = rerun_command(project, plan.game().name, golden_layer, scene.name, "");
  } else if (comparison.tolerance == Tolerance::drift) {
    result.message =
        fmt::format("compared with the drift tolerance: {}", to_string(*comparison.difference));
  }
  if (result.status == Status::passed) {
    add_notice(result, remarks_on(golden, taken, comparison));
  }
  result.name = shot_check_name(scene, taken.name);
  return result;
}

CheckResult breach_result(const GamePlan& plan, const SceneTape& scene,
                          const Shooting::Breach& breach) {
  const std::string name = fmt::format("{}/{}", scene.name, breach.problem.rule);
  const fs::path picture = plan.folder(golden_layer) / (safe_file_name(name) + ".png");
  write_png(breach.image, picture);
  const std::string where =
      fmt::format("tick {}, {}x{}, {}", breach.tick, breach.view.window.width,
                  breach.view.window.height, breach.view.say("English", "Korean"));
  return {.name = name,
          .message = fmt::format("{} ({})", breach.problem.message, where),
          .expected = fmt::format("the picture rule {} to hold", breach.problem.rule),
          .happened = fmt::format("at {}: {}", where, breach.problem.message),
          .replay = rerun_command(plan.project, plan.game().name, golden_layer, scene.name, ""),
          .tape = playable_tape(plan.game(), scene, plan.folder(golden_layer)).string(),
          .pictures = {{"frame", picture.string()}}};
}

std::vector<CheckResult> check_scene(const GamePlan& plan, const SceneTape& scene) {
  const Shooting shooting = shoot(plan.project, plan.game(), scene);
  std::vector<CheckResult> results;
  if (shooting.failure) {
    CheckResult& result = results.emplace_back(failed_check(*shooting.failure));
    result.name = scene.name + "/subject";
    result.message =
        fmt::format("{}:{}: {}", scene.tape.file, shooting.line, to_string(*shooting.failure));
    result.tape = playable_tape(plan.game(), scene, plan.folder(golden_layer)).string();
    if (result.tape == scene.tape.file) {
      result.facts.line = shooting.line;
    }
  }
  for (const auto& [rule, breach] : shooting.breaches) {
    results.push_back(breach_result(plan, scene, breach));
  }
  if (results.empty() && shooting.frames > std::ssize(shooting.shots)) {
    results.push_back({.name = scene.name + "/picture-rules",
                       .status = Status::passed,
                       .message = fmt::format("{} frames", shooting.frames)});
  }
  for (const Shooting::Taken& taken : shooting.shots) {
    results.push_back(check_shot(plan, scene, taken));
  }
  if (shooting.diverged_at && !results.empty()) {
    add_notice(results.back(), stale_checkpoint_words(scene.tape, *shooting.diverged_at));
  }
  return results;
}

/// Draws nothing.
std::vector<CheckResult> check_scene_rules(const GamePlan& plan, SceneTape scene) {
  const bool has_goldens = !std::exchange(scene.options.rules_only, true);
  std::vector<CheckResult> results = check_scene(plan, scene);
  const auto is_as_stored = [&](const ShotOutline& outline) {
    const fs::path file = files_of(plan.project.golden_folder(plan.game()), outline.name).record;
    return parse_record(read_file(file), shown(file)).drawing == outline.drawing;
  };
  const bool same =
      !has_goldens || std::ranges::any_of(results, blocks) ||
      std::ranges::all_of(outlines_of(plan.project, plan.game(), scene), is_as_stored);
  results.push_back({.status = Status::passed,
                     .facts = same ? Facts() : Facts{.own = UndrawnSceneFacts{scene.name}}});
  return results;
}

std::vector<CheckResult> check_orphans(const GamePlan& plan) {
  std::vector<CheckResult> results;
  const std::vector<fs::path> orphans = orphans_of(plan.project, plan.game());
  for (const fs::path& file : orphans) {
    if (file.extension() == ".json" &&
        std::ranges::count(orphans, fs::path(file).replace_extension(".png")) > 0) {
      continue;
    }
    const std::string happened = fmt::format("{} is an orphan: no scene takes it", shown(file));
    results.push_back({.name = "orphans/" + file.filename().string(),
                       .message = happened,
                       .expected = "every golden to belong to a scene",
                       .happened = happened,
                       .details = fmt::format("remove it with: {}\n",
                                              plan.project.command_line({"golden", "prune"}))});
  }
  return results.empty() ? std::vector{CheckResult{.status = Status::passed}} : results;
}

std::vector<FileSet> files_read_by(const GamePlan& plan, const SceneTape& scene) {
  const fs::path folder = plan.project.golden_folder(plan.game());
  const fs::path tape =
      scene.error.empty() ? fs::absolute(scene.tape.file) : folder / (scene.name + ".tape");
  std::vector<FileSet> files{{tape}};
  for (const std::string& golden : scene.goldens()) {
    const auto [picture, record] = files_of(folder, golden);
    files.insert(files.end(), {{picture}, {record}});
  }
  if (scene.stage.empty()) {
    files.push_back(plan.stage_files());
  }
  return files;
}

}  // namespace

std::vector<Job> plan_golden(const GamePlan& plan) {
  std::vector<Job> jobs;
  bool all_read = true;
  for (const SceneTape& scene : scenes_of(plan.project, plan.game())) {
    all_read = all_read && scene.error.empty();
    const auto stage = std::ranges::find_if(
        plan.stages, [&](const StageSurvey& own) { return same_name(own.name, scene.stage); });
    // A stage file from elsewhere has no goldens, even if it is named like one that has.
    if (stage != plan.stages.end() && (stage->death || stage->setup.stage_text)) {
      continue;
    }
    jobs.push_back({.game = plan.game().name,
                    .layer = golden_layer,
                    .name = scene.name,
                    .stage = stage == plan.stages.end() ? "" : stage->name,
                    .worker_group = "golden",
                    .run =
                        [&plan, scene] {
                          return plan.verdict_only ? check_scene_rules(plan, scene)
                                                   : check_scene(plan, scene);
                        },
                    .aliases = scene.goldens(),
                    .reads = files_read_by(plan, scene),
                    .retried_alone = true});
  }
  std::ranges::move(route_jobs(plan), std::back_inserter(jobs));
  const fs::path folder = plan.project.golden_folder(plan.game());
  if (all_read && fs::is_directory(folder)) {
    jobs.push_back(
        {.game = plan.game().name,
         .layer = golden_layer,
         .name = "orphans",
         .worker_group = "golden",
         .run = [&plan] { return check_orphans(plan); },
         .reads = {plan.stage_files(), {folder, ".tape"}, {folder, ".png"}, {folder, ".json"}}});
  }
  return jobs;
}

}  // namespace playproof
