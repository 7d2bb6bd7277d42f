#include "layers/monkey/results.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/observe/visits.hpp"
#include "explore/run/lanes.hpp"
#include "layers/monkey/campaign.hpp"
#include "layers/monkey/coverage.hpp"
#include "layers/monkey/elsewhere.hpp"
#include "layers/monkey/finding.hpp"
#include "layers/monkey/plan.hpp"
#include "layers/monkey/screens.hpp"
#include "platform/codec.hpp"

namespace playproof {
namespace {

/// Each signature's earliest sighting.
std::map<std::string, const Sighting*> distinct_sightings(std::span<const LaneState> states) {
  std::map<std::string, const Sighting*> earliest;
  for (const LaneState& state : states) {
    for (const Sighting& sighting : state.sightings) {
      const Sighting*& kept = earliest[sighting.failure.signature];
      kept = kept == nullptr || sighting.lane_ticks < kept->lane_ticks ? &sighting : kept;
    }
  }
  return earliest;
}

std::vector<CheckResult> findings(const GamePlan& plan, std::span<const LaneState> states) {
  std::map<std::string, CheckResult> by_name;
  for (const auto& [signature, sighting] : distinct_sightings(states)) {
    // Two sightings may prove to be one finding. The later then owns the tape.
    CheckResult result = finding_of(plan.project, *sighting, plan.folder(monkey_layer));
    result.name = fmt::format("{}/{}", campaign_check_name, result.name);
    result.replay = plan.project.command_line({"run", shown(result.tape)});
    result.facts.edit<MonkeyFacts>().found_after_ticks = sighting->lane_ticks * std::ssize(states);
    by_name[result.name] = result;
  }
  std::vector<CheckResult> results;
  results.reserve(by_name.size());
  for (auto& [name, result] : by_name) {
    results.push_back(std::move(result));
  }
  return results;
}

void note_giving_up(std::span<const LaneState> states, std::vector<CheckResult>& findings) {
  if (const auto count = std::ranges::count_if(states, has_given_up);
      count > 0 && !findings.empty()) {
    findings.front().facts.notice = fmt::format(
        "crashes or hangs ended {} of the campaign's {} lanes early, so more may be found once "
        "they are fixed",
        count, states.size());
  }
}

/// The game's fields are known only to a process that has opened it.
std::string visited_fields(const GamePlan& plan, const Lane& lane,
                           std::span<const LaneState> states) {
  const auto describe = [&] {
    const Session session(plan.project, lane.setup);
    const Leaves leaves(session.instance().observed().type());
    std::vector<Visits> all(leaves.families());
    for (const LaneState& state : states) {
      for (std::size_t i = 0; i < state.visits.size(); ++i) {
        all[i].add(state.visits[i]);
      }
    }
    return describe_visits(leaves, all);
  };
  return run_isolated(describe, plan.project.settings().hang_seconds).answer;
}

std::string visited_stages(std::span<const Lane> lanes, std::span<const LaneState> states) {
  std::map<std::string, std::pair<std::int64_t, std::int64_t>> totals;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    auto& [ticks, found] = totals[stage_of(lanes[i])];
    ticks += states[i].ticks;
    found += states[i].states;
  }
  std::string text = "stages:\n";
  for (const auto& [stage, total] : totals) {
    text += fmt::format("  {}: {} ticks, {} new states\n", stage, total.first, total.second);
  }
  return text;
}

CheckResult summary(std::span<const Lane> lanes, std::span<const LaneState> states) {
  std::int64_t ticks = 0;
  std::set<std::string> unplayed;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    ticks += states[i].ticks;
    unplayed.insert(stage_of(lanes[i]));
  }
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    if (states[i].ticks > 0) {
      unplayed.erase(stage_of(lanes[i]));
    }
  }
  CheckResult result{.name = std::string(campaign_check_name),
                     .status = Status::passed,
                     .message = fmt::format("nothing found in {} ticks", ticks),
                     .facts = {.own = MonkeyFacts{.ticks = ticks}}};
  if (!unplayed.empty()) {
    result.status = Status::undecided;
    result.message = fmt::format("time ran out before {} had a turn",
                                 join(std::vector(unplayed.begin(), unplayed.end()), ", "));
  }
  return result;
}

std::vector<CheckResult> sometimes_results(const GamePlan& plan,
                                           std::span<const LaneState> states) {
  std::set<std::string> declared;
  std::set<std::string> seen;
  for (const StageSurvey& stage : plan.stages) {
    declared.insert(stage.sometimes.begin(), stage.sometimes.end());
  }
  for (const LaneState& state : states) {
    seen.insert(state.seen.begin(), state.seen.end());
  }
  std::vector<CheckResult> results;
  for (const std::string& name : declared) {
    CheckResult& result = results.emplace_back(
        CheckResult{.name = fmt::format("{}/sometimes/{}", campaign_check_name, name),
                    .status = Status::passed});
    if (!seen.contains(name)) {
      result.status = Status::undecided;
      result.message = fmt::format("{} was never seen, not even along a witness", name);
      result.expected = fmt::format("{} to happen at least once", name);
      result.happened =
          "it never did: it may have become impossible, or need a witness or more ticks";
    }
  }
  return results;
}

/// A game with a sanitizer of its own may have shown the campaign the same fault.
void add_oracle_results(const GamePlan& plan, std::span<const Lane> lanes,
                        std::span<const LaneState> states, const OracleOptions& options,
                        std::vector<CheckResult>& results) {
  for (CheckResult& result :
       oracle_results(plan, lanes, states, plan.folder(monkey_layer) / "built-in", options)) {
    const auto is_it = [&](const CheckResult& other) {
      return other.facts.signature.starts_with(result.name + "/") ||
             other.facts.signature == result.name;
    };
    if (std::ranges::none_of(results, is_it)) {
      results.push_back(std::move(result));
    }
  }
}

/// One that is not deterministic gets no other verdict.
std::vector<CheckResult> results_for_program(const GamePlan& plan, std::span<const Lane> lanes,
                                             std::span<const LaneState> states,
                                             const OracleOptions& oracles) {
  const auto sightings = distinct_sightings(states);
  if (const auto found = sightings.find(std::string(nondeterminism_signature));
      found != sightings.end()) {
    return findings(plan, std::array{LaneState{.sightings = {*found->second}}});
  }
  std::vector<CheckResult> results = differs_elsewhere(plan, lanes, states);
  if (!results.empty()) {
    return results;
  }
  results = findings(plan, states);
  note_giving_up(states, results);
  if (results.empty()) {
    results.push_back(summary(lanes, states));
    results.back().details = visited_stages(lanes, states);
  }
  std::ranges::move(program_results(plan, lanes, states), std::back_inserter(results));
  if (plan.all_stages && !lanes.front().stays_near && std::ranges::none_of(states, has_given_up)) {
    std::ranges::move(sometimes_results(plan, states), std::back_inserter(results));
  }
  add_oracle_results(plan, lanes, states, oracles, results);
  results.push_back(coverage_result(plan, states));
  return results;
}

}  // namespace

std::vector<CheckResult> campaign_results(const GamePlan& plan, std::span<const Lane> lanes,
                                          std::span<const LaneState> states,
                                          const OracleOptions& oracles) {
  if (plan.game().is_program) {
    return results_for_program(plan, lanes, states, oracles);
  }
  const std::string visited =
      visited_fields(plan, lanes.front(), states) + visited_stages(lanes, states);
  write_file(plan.folder(monkey_layer) / "visited.txt", visited);
  std::vector<CheckResult> results = findings(plan, states);
  note_giving_up(states, results);
  for (CheckResult& divergence : differs_elsewhere(plan, lanes, states)) {
    if (std::ranges::count(results, divergence.name, &CheckResult::name) == 0) {
      results.push_back(std::move(divergence));
    }
  }
  if (results.empty()) {
    results.push_back(summary(lanes, states));
    results.back().details = visited;
  }
  // A lane that gave up has a finding to show for it, and nothing to say about what is possible.
  if (plan.all_stages && !lanes.front().stays_near && std::ranges::none_of(states, has_given_up)) {
    std::ranges::move(sometimes_results(plan, states), std::back_inserter(results));
  }
  add_oracle_results(plan, lanes, states, oracles, results);
  return results;
}

}  // namespace playproof
