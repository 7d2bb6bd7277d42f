#include "layers/reach/dead_end_checks.hpp"

#include <fmt/core.h>

#include "core/tape/format.hpp"
#include "layers/reach/fall_back.hpp"
#include "layers/reach/route_tape.hpp"
#include "layers/reach/search/dead_ends.hpp"
#include "layers/reach/trial.hpp"
#include "layers/reach/witness.hpp"
#include "project/jobs/replay.hpp"

namespace playproof::reach {
namespace {

constexpr std::size_t most_dead_ends_shown = 3;

Route letting_go(const Route& route) {
  Input held;
  std::ranges::for_each(route.events, [&](const TimedEvent& timed) { held.apply(timed.event); });
  Route release;
  std::ranges::for_each(events_between(held, {}), [&](const Event& event) { release.add(event); });
  return release;
}

std::string dead_end_tape(const TapeSetup& setup, const DeadEnd& dead_end,
                          const std::string& message) {
  Route rest{.ticks = dead_end.route.ticks - dead_end.last_chance};
  for (const TimedEvent& timed : dead_end.route.events) {
    if (timed.tick >= dead_end.last_chance) {
      rest.events.push_back({timed.tick - dead_end.last_chance, timed.event});
    }
  }
  return route_tape(setup, truncated(dead_end.route, dead_end.last_chance), message) +
         format_comment("The last moment from which the goal could still be reached.") +
         "save last-chance\n" + format_route(rest) + format_comment("Nothing can win it now.") +
         format_route(letting_go(dead_end.route)) + "wait 1s\n";
}

/// Such as ", with fox at (3.5, 7.0)".
std::string whereabouts(Session& session, const Route& route) {
  const BoundSearch& search = session.instance().search();
  play_from_start(session, route);
  std::string text;
  for (int actor = 0; search.position && actor < std::ssize(search.actors); ++actor) {
    const Vec2 at = search.position(actor);
    text += fmt::format(", {}{} at ({:.1f}, {:.1f})", actor == 0 ? "with " : "",
                        search.actors[actor], at.x, at.y);
  }
  return text;
}

CheckResult dead_end_found(Session& session, const Question& question, const Goal& goal,
                           const DeadEnd& dead_end, std::size_t number) {
  const std::string happened =
      dead_end.route.ticks == 0
          ? fmt::format("{} cannot be reached even from the start", goal.name)
          : fmt::format("{} is lost for good by tick {}{}; it could last be won at tick {}",
                        goal.name, dead_end.route.ticks, whereabouts(session, dead_end.route),
                        dead_end.last_chance);
  CheckResult result{.message = "dead end: " + happened,
                     .expected = fmt::format("{} to stay within reach", goal.name),
                     .happened = happened};
  result.tape = question.evidence_file(fmt::format("{}.dead-end-{}.tape", goal.name, number));
  write_file(result.tape, dead_end_tape(session.setup(), dead_end, result.message));
  return result;
}

/// A state that a stored route passes through on its way to the goal is no dead end.
void overrule_dead_ends(Session& session, const Question& question, DeadEndHunt& hunt) {
  const BoundSearch& search = session.instance().search();
  const std::size_t goal = question.goals.front();
  for (const auto& [file, route] :
       hunt.found.empty() ? decltype(question.stored_routes())() : question.stored_routes()) {
    Trial trial(session, Referee(search, goal, question.actors_for(search, goal)));
    const auto lies_on_it = [&](const DeadEnd& end) {
      return truncated(trial.route(), end.route.ticks) == end.route;
    };
    if (trial.adopt(route) && std::erase_if(hunt.found, lies_on_it) > 0) {
      hunt.stopped_by = "the search missed the way that " + shown(file) + " takes";
    }
  }
}

CheckResult no_dead_end_found(const Question& question, const Goal& goal, const DeadEndHunt& hunt) {
  if (hunt.stopped_by.empty()) {
    return {.status = Status::passed,
            .message = fmt::format("no dead end: {} can be reached from all {} states", goal.name,
                                   hunt.states)};
  }
  const std::string happened =
      fmt::format("no dead end was found, but {}: {} of the {} states mapped are known to be safe",
                  hunt.stopped_by, hunt.settled, hunt.states);
  return {.status = Status::undecided,
          .message = happened,
          .expected = fmt::format("{} to stay within reach", goal.name),
          .happened = happened,
          .replay = question.command_for(goal.name, "--dead-ends")};
}

CheckResult unfaithful_hunt(const Session& session, const Question& question, const Goal& goal,
                            const Unfaithful& replay) {
  CheckResult result = failed_check(unfaithful_saves(session, replay));
  result.tape = question.evidence_file(goal.name + ".dead-ends.tape");
  write_file(result.tape, route_tape(session.setup(), replay.route, result.message));
  return result;
}

}  // namespace

std::string dead_end_check_name(std::string_view stage, std::string_view goal) {
  return check_name(stage, fmt::format("{}-has-no-dead-end", goal));
}

std::vector<CheckResult> check_dead_ends(const Question& question) {
  const Project& project = question.plan.project;
  const std::size_t index = question.goals.front();
  const std::unique_ptr<FreshProcess> fresh = question.fresh_process();
  const Goal goal = Session(project, question.stage.setup).instance().search().goals.at(index).goal;
  Session session(project, setup_of_goal(question.stage.setup, goal));
  const auto run_hunt = [&] {
    return hunt_dead_ends(session,
                          {.goals = {index},
                           .actors = question.actors_for(session.instance().search(), index),
                           .limits = question.limits_for(goal),
                           .hinted = !question.options.no_hints,
                           .fresh = fresh.get()},
                          most_dead_ends_shown);
  };
  DeadEndHunt hunt = run_hunt();
  if (hunt.unfaithful && fall_back(session, *hunt.unfaithful)) {
    hunt = run_hunt();
  }
  std::vector<CheckResult> results;
  if (hunt.unfaithful) {
    hunt.found.clear();
    results.push_back(unfaithful_hunt(session, question, goal, *hunt.unfaithful));
  }
  overrule_dead_ends(session, question, hunt);
  for (const DeadEnd& dead_end : hunt.found) {
    results.push_back(dead_end_found(session, question, goal, dead_end, results.size() + 1));
    if (results.size() > 1) {
      results.back().name =
          fmt::format("{}/{}", dead_end_check_name(question.stage.name, goal.name), results.size());
    }
  }
  if (results.empty()) {
    results.push_back(no_dead_end_found(question, goal, hunt));
  }
  for (CheckResult& result : results) {
    result.facts.stage = question.stage.name;
    result.facts.own = DeadEndFacts{goal.name, hunt.ticks};
    tell_of_replay(session, result);
  }
  return results;
}

}  // namespace playproof::reach
