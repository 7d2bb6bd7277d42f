#include "layers/oracles/verdicts.hpp"

#include <fmt/format.h>

#include "explore/probes/finding.hpp"
#include "layers/oracles/corpus.hpp"
#include "layers/oracles/oracle.hpp"
#include "platform/log.hpp"
#include "platform/workers/worker.hpp"
#include "project/jobs/replay.hpp"

namespace playproof {
namespace {

using oracles::Finding;
using oracles::Oracle;

const std::array all_oracles{&oracles::memory_oracle, &oracles::leak_oracle,
                             &oracles::hitch_oracle,  &oracles::frame_rate_oracle,
                             &oracles::save_oracle,   &oracles::flash_oracle};

const Oracle* oracle_of(std::string_view name) {
  const auto* const found =
      std::ranges::find(all_oracles, name.substr(0, name.find('/')),
                        [](const Oracle* oracle) { return std::string_view(oracle->name); });
  return found == all_oracles.end() ? nullptr : *found;
}

std::string obstacle_to(const Oracle& oracle, const Project& project, const Game& game) {
  return project.settings().is_turned_off(game.name, oracle.name) ? "it is turned off"
                                                                  : oracle.obstacle(project, game);
}

/// That finding if it is there, and else any. It has a process of its own.
WorkerReply<std::optional<Finding>> judged(const Oracle& oracle, const oracles::Case& given) {
  const auto judge = [&]() -> std::optional<Finding> {
    const std::vector<Finding> all = oracle.judge(given);
    const auto found = std::ranges::find(
        all, given.signature, [](const Finding& each) { return each.failure.signature; });
    return all.empty() ? std::nullopt : std::optional(found == all.end() ? all.front() : *found);
  };
  return ask_worker(judge, given.project.settings().hang_seconds);
}

std::string evidence_stem(const fs::path& folder, const std::string& signature) {
  return folder.empty() ? "" : (folder / safe_file_name(signature)).string();
}

/// Nothing unless one of its tapes shows it in a fresh process.
std::optional<CheckResult> confirmed_suspect(const Oracle& oracle, const oracles::Hearing& hearing,
                                             const oracles::Suspect& suspect,
                                             const fs::path& folder) {
  const auto trail_in = [&](const std::string& text) {
    return trail_of(parse_tape(text, "a finding"), hearing.game.ticks_per_second);
  };
  const std::string stem = evidence_stem(folder, suspect.signature);
  const Route whole = trail_in(suspect.whole).route;
  const std::array tapes{suspect.shrunk, suspect.whole};
  for (const std::string& text : std::span(tapes).first(suspect.shrunk == suspect.whole ? 1 : 2)) {
    Trail trail = trail_in(text);
    const auto [finding, death] =
        judged(oracle, {hearing.project, hearing.game, trail, suspect.signature, stem});
    if (death) {
      rethrow_refusal(*death);
    }
    if (!finding || finding->failure.signature != suspect.signature) {
      continue;
    }
    trail.setup.finding = suspect.signature;
    CheckResult result = failed_check(finding->failure);
    result.name = suspect.signature;
    result.details = finding->failure.stack;
    result.pictures = finding->pictures;
    result.tape = stem + ".tape";
    result.replay = hearing.project.command_line({"run", shown(result.tape)});
    result.facts.edit<MonkeyFacts>().shrunk =
        fmt::format("from {} events in {} ticks to {} in {}", whole.events.size(), whole.ticks,
                    trail.route.events.size(), trail.route.ticks);
    write_file(result.tape, format_comment("Expected " + result.expected) + text_of(trail));
    return result;
  }
  return std::nullopt;
}

CheckResult skipped(const Oracle& oracle, const std::string& reason) {
  const std::size_t end = std::min(reason.find('\n'), reason.size());
  return {.name = oracle.name,
          .status = Status::skipped,
          .message = reason.substr(0, end),
          .details = reason.substr(end)};
}

std::vector<CheckResult> results_of_oracle(const Oracle& oracle, const oracles::Hearing& hearing,
                                           const fs::path& folder) {
  const auto [sweep, death] =
      ask_worker([&] { return oracle.sweep(hearing); }, hearing.project.settings().hang_seconds);
  if (death) {
    rethrow_refusal(*death);
    return {{.name = oracle.name,
             .status = Status::undecided,
             .message = "as it was judged, the game " + death->cause,
             .details = death->stack}};
  }
  std::vector<CheckResult> results;
  for (const oracles::Suspect& suspect : sweep.suspects) {
    if (std::optional<CheckResult> result = confirmed_suspect(oracle, hearing, suspect, folder)) {
      results.push_back(std::move(*result));
    } else {
      log_detail(suspect.signature + " was suspected, and is no finding");
    }
  }
  if (results.empty()) {
    results.push_back(sweep.obstacle.empty()
                          ? CheckResult{.name = oracle.name,
                                        .status = Status::passed,
                                        .message = "nothing found in " + sweep.looked_at}
                          : skipped(oracle, sweep.obstacle));
  }
  return results;
}

}  // namespace

std::vector<CheckResult> oracle_results(const GamePlan& plan, std::span<const Lane> lanes,
                                        std::span<const LaneState> states, const fs::path& folder,
                                        const OracleOptions& options) {
  std::array<std::vector<CheckResult>, all_oracles.size()> by_oracle;
  std::optional<oracles::Hearing> hearing;
  std::vector<Task> tasks;
  std::vector<std::size_t> owners;
  for (std::size_t i = 0; i < all_oracles.size(); ++i) {
    const Oracle& oracle = *all_oracles[i];
    std::string obstacle = obstacle_to(oracle, plan.project, plan.game());
    if (obstacle.empty() && (options.deep || !oracle.is_deep(plan.game()))) {
      if (!hearing) {
        hearing.emplace(oracles::hearing_of(plan, lanes, states));
      }
      obstacle =
          hearing->tapes.empty() ? "the campaign has left no tape that plays to its end" : "";
      owners.insert(owners.end(), obstacle.empty() ? 1 : 0, i);
      tasks.resize(owners.size(), {[&, each = &oracle] {
                     return encode(results_of_oracle(*each, *hearing, folder));
                   }});
    }
    by_oracle[i].assign(obstacle.empty() ? 0 : 1, skipped(oracle, obstacle));
  }
  const WorkerOptions workers{options.workers, plan.project.settings().hang_seconds, Retry::once,
                              true};
  run_tasks(tasks, workers, [&](std::size_t task, const TaskOutcome& outcome) {
    std::vector<CheckResult>& results = by_oracle[owners[task]];
    if (outcome.death) {
      results = {result_of(plan.project, *outcome.death, folder / "built-in.tape")};
      results.front().name = all_oracles[owners[task]]->name;
    } else {
      decode_into(outcome.answer, results);
    }
    for (CheckResult& result : results) {
      result.seconds = outcome.seconds / static_cast<double>(results.size());
    }
  });
  std::vector<CheckResult> results;
  for (std::vector<CheckResult>& some : by_oracle) {
    std::ranges::move(some, std::back_inserter(results));
  }
  return results;
}

std::vector<std::string> deep_oracles_of(const Project& project, const Game& game) {
  std::vector<std::string> names;
  for (const Oracle* oracle : all_oracles) {
    if (oracle->is_deep(game) && obstacle_to(*oracle, project, game).empty()) {
      names.emplace_back(oracle->name);
    }
  }
  return names;
}

std::string_view oracle_named_in(std::string_view name) {
  const Oracle* oracle = oracle_of(name);
  return oracle != nullptr ? oracle->name : "";
}

Rehearing rehear(const Project& project, const Tape& tape, const fs::path& folder) {
  const std::string& signature = tape.setup.finding;
  const Oracle* oracle = signature.find('/') != std::string::npos ? oracle_of(signature) : nullptr;
  if (oracle == nullptr) {
    return {};
  }
  const Game& game =
      tape.setup.game.empty() ? project.games().front().game : project.game(tape.setup.game);
  Trail trail = trail_of(tape, game.ticks_per_second);
  if (!oracles::is_input_alone(trail)) {
    throw BadInput({.file = tape.file},
                   fmt::format("{} judges a tape of input alone, with no until, set, cheat or load",
                               oracle->name));
  }
  if (std::string obstacle = oracle->obstacle(project, game); !obstacle.empty()) {
    return {.obstacle = std::move(obstacle)};
  }
  trail.setup.game = game.name;
  if (oracle != &oracles::memory_oracle) {
    prepare_search(project, game);
  }
  const auto [finding, death] =
      judged(*oracle, {project, game, trail, signature, evidence_stem(folder, signature)});
  if (death) {
    rethrow_refusal(*death);
    return {.obstacle = "the game " + death->cause};
  }
  return finding ? Rehearing{finding->failure, finding->pictures} : Rehearing();
}

}  // namespace playproof
