#include "layers/reach/goal_checks.hpp"

#include <map>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "explore/probes/finding.hpp"
#include "layers/reach/fall_back.hpp"
#include "layers/reach/inquiry.hpp"
#include "layers/reach/landmarks.hpp"
#include "layers/reach/plan.hpp"
#include "layers/reach/route_sketch.hpp"
#include "layers/reach/route_tape.hpp"
#include "layers/reach/search_map.hpp"
#include "layers/reach/witness.hpp"
#include "layers/reach/witness_store.hpp"
#include "project/jobs/replay.hpp"
#include "project/programs/code.hpp"

namespace playproof::reach {
namespace {

/// Puts the answers about the goals of one seed into words and files.
class Reporter {
 public:
  Reporter(Session& session, const Question& question, const Answers& answers)
      : session_(&session),
        question_(&question),
        answers_(&answers),
        search_(&session.instance().search()) {}

  CheckResult result_of(const Answer& answer) const {
    CheckResult result = answer.failure ? failed_check(*answer.failure) : judged(answer);
    const Goal& goal = goal_of(answer);
    result.name = check_name(question_->stage.name, goal.name);
    result.facts.stage = question_->stage.name;
    auto& facts = result.facts.edit<GoalFacts>();
    facts = {goal.name, answer.verdict, expected_of(answer), answer.ticks_searched};
    facts.lost_route = answer.witness.empty() ? join(answer.stale, "; ") : "";
    facts.on_the_way_to = answer.on_the_way_to;
    if (answer.stale_route && answer.witness.empty() && !answer.failure) {
      add_divergence(answer, result);
    }
    if (answer.slack) {
      facts.slack = to_string(*answer.slack);
    }
    if (answer.inhuman && !answer.failure) {
      leave_undecided(answer, result);
    }
    if (session_->game().is_program && goal.forbidden && result.status == Status::undecided) {
      leave_to_reviewer(answer, result);
    }
    add_tape(answer, result);
    tell_of_replay(*session_, result);
    if (blocks(result) && !answer.failure && facts.verdict != Verdict::reached) {
      result.replay = question_->command_for(goal.name);
    }
    return result;
  }

 private:
  const Goal& goal_of(const Answer& answer) const { return search_->goals[answer.goal].goal; }
  Verdict expected_of(const Answer& answer) const {
    return goal_of(answer).forbidden ? Verdict::exhausted : Verdict::reached;
  }

  /// "clear", or "clear with only fox".
  std::string subject_of(const Answer& answer) const {
    const ActorSet actors = question_->actors_for(*search_, answer.goal);
    const bool unusual = !question_->options.only.empty() && !actors.everyone();
    return goal_of(answer).name + (unusual ? " with only " + actors.names(*search_) : "");
  }

  CheckResult judged(const Answer& answer) const {
    const std::string happened = account_of(answer);
    if (answer.verdict == expected_of(answer)) {
      const bool changed = answer.witness.empty() && !answer.stale.empty();
      return {.status = Status::passed, .message = (changed ? "route changed: " : "") + happened};
    }
    const bool broken = answer.verdict == Verdict::exhausted && question_->options.only.empty();
    const std::string heading = answer.verdict == Verdict::reached
                                    ? "the forbidden goal " + subject_of(answer) + " is "
                                    : "";
    return {
        .status = answer.verdict == Verdict::undecided ? Status::undecided : Status::failed,
        .message = (broken ? "stage broken: " : heading) + happened,
        .expected = fmt::format("{} to be {}", subject_of(answer), name_of(expected_of(answer))),
        .happened = happened,
        .details = join(answer.stale, "\n")};
  }

  /// No search of a program is exhaustive, so this is no pass. But nothing that the user could do
  /// would make it one, so it does not block.
  void leave_to_reviewer(const Answer& answer, CheckResult& result) const {
    if (obstacle_of(answer).empty()) {
      result.status = Status::known;
      result.message = fmt::format(
          "{} was not reached in {} ticks; in a program, nothing can show that it cannot be",
          subject_of(answer), answer.ticks_searched);
    }
  }

  std::string obstacle_of(const Answer& answer) const {
    const auto& obstacle = search_->goals[answer.goal].obstacle;
    const std::string words = obstacle ? obstacle() : "";
    return words.empty() ? "" : "; it could never be judged: " + words;
  }

  /// The goal can be reached, but whether by a person is not known.
  void leave_undecided(const Answer& answer, CheckResult& result) const {
    result.status = Status::undecided;
    result.facts.edit<GoalFacts>().verdict = Verdict::undecided;
    result.facts.edit<GoalFacts>().near_perfect_timing = *answer.inhuman;
    result.expected = fmt::format("a route to {} that a person can play", subject_of(answer));
    result.happened = "no route for a person was found: in this one, " + *answer.inhuman;
    result.message = fmt::format("{} is undecided: {}, but {}", subject_of(answer),
                                 account_of(answer), result.happened);
    result.details = "if a person can do it, record that and keep it with: " +
                     question_->plan.project.command_line({"witness", "add", "TAPE"});
  }

  std::string account_of(const Answer& answer) const {
    if (answer.verdict == Verdict::reached) {
      const double seconds =
          static_cast<double>(answer.route.ticks) / session_->game().ticks_per_second;
      const std::string& other = answer.on_the_way_to;
      return fmt::format("reached in {:.1f} s of play{}{}", seconds,
                         other.empty() ? "" : ", on the way to " + other,
                         answer.hidden_by.empty() ? "" : "; " + answer.hidden_by);
    }
    if (answer.verdict == Verdict::undecided) {
      return fmt::format("{} is undecided: {} after {} states{}{}", subject_of(answer),
                         answer.stopped_by, answer.states, shortfall_of(answer),
                         obstacle_of(answer));
    }
    return fmt::format("{} cannot be reached{} ({} states at {} resolutions)", subject_of(answer),
                       shortfall_of(answer), answer.states, answer.resolutions_closed);
  }

  std::string shortfall_of(const Answer& answer) const {
    const auto approach = [&](const Answer& missed) {
      const std::string& own = search_->goals[missed.goal].unit;
      return missed.closest ? fmt::format("; closest approach {:.2f} {}", *missed.closest,
                                          own.empty() ? search_->unit : own)
                            : "";
    };
    const Answer* blamed = blamed_target(*search_, *answers_);
    if (goal_of(answer).forbidden || search_->goals[answer.goal].at || blamed == nullptr) {
      return approach(answer);
    }
    const Vec2 at = *search_->goals[blamed->goal].at;
    return fmt::format("; the first target not got at is {}, at ({:g}, {:g}){}",
                       goal_of(*blamed).name, at.x, at.y, approach(*blamed));
  }

  void add_divergence(const Answer& answer, CheckResult& result) const {
    const bool reached = answer.verdict == Verdict::reached;
    const std::string divergence = where_it_parts(*session_, answer.stale_text, *answer.stale_route,
                                                  reached ? &answer.route : nullptr);
    result.facts.edit<GoalFacts>().parts_from_witness = divergence;
    if (!divergence.empty()) {
      (reached ? result.message : result.details) += "; " + divergence;
    }
  }

  void add_tape(const Answer& answer, CheckResult& result) const {
    const Goal& goal = goal_of(answer);
    const bool reached = answer.verdict == Verdict::reached;
    std::string notice = join(answer.stale, "; ");
    if (!answer.witness.empty()) {
      result.tape = answer.witness.string();
    } else if (reached || answer.failure) {
      const std::string comment = reached ? "Reaches " + subject_of(answer) + "." : result.message;
      const fs::path file = is_worth_storing(answer)
                                ? storing_place(answer)
                                : question_->evidence_file(goal.name + ".tape");
      const bool is_saved = is_worth_storing(answer) && question_->options.save;
      (is_saved ? store_found_witness : write_file)(
          file, route_tape(session_->setup(), answer.route, comment) +
                    (is_worth_storing(answer) ? landmarks_of(*session_, answer.route) : ""));
      result.tape = file.string();
      if (is_worth_storing(answer) && !question_->options.save && !question_->options.fresh) {
        notice = fmt::format("{}; keep the new route with: {}",
                             notice.empty() ? "no witness is stored" : notice, update_command());
      }
    } else if (blocks(result)) {
      const fs::path file = question_->evidence_file(goal.name + ".closest.tape");
      write_file(file, route_tape(session_->setup(), answer.route,
                                  "The nearest that the search came to " + goal.name + "."));
      result.facts.edit<GoalFacts>().closest_tape = shown(file);
    }
    if (!blocks(result) && !notice.empty()) {
      result.facts.notice = notice;
    }
  }

  bool is_worth_storing(const Answer& answer) const {
    return answer.verdict == Verdict::reached && goal_of(answer).stored &&
           !goal_of(answer).forbidden && !answer.inhuman && answer.on_the_way_to.empty() &&
           question_->about_own_stage() && question_->options.only.empty();
  }

  fs::path storing_place(const Answer& answer) const {
    const GamePlan& plan = question_->plan;
    return (question_->options.save ? plan.project.witnesses_folder(plan.game())
                                    : repairs_folder(plan.folder(reach_layer))) /
           witness_path(question_->stage.name, goal_of(answer).name, Author::search);
  }

  std::string update_command() const {
    const GamePlan& plan = question_->plan;
    if (plan.out == plan.project.out_folder().lexically_normal()) {
      return plan.project.command_line({"witness", "update"});
    }
    return plan.project.command_line({"witness", "update", "--from", shown(plan.out)});
  }

  Session* session_;
  const Question* question_;
  const Answers* answers_;
  const BoundSearch* search_;
};

/// Each route that passes gets a sketch, which costs far less than a picture.
void add_sketch(Session& session, const Question& question, const Answers& answers,
                std::span<CheckResult> results) {
  const auto has_route = [](const CheckResult& result) {
    return !blocks(result) && result.facts.as<GoalFacts>().verdict == Verdict::reached;
  };
  const auto first = std::ranges::find_if(results, has_route);
  if (!question.options.sketches || !session.instance().search().position ||
      first == results.end()) {
    return;
  }
  const fs::path file = question.evidence_file(first->facts.as<GoalFacts>().goal + ".routes.json");
  write_file(file, route_sketch(session, answers));
  for (CheckResult& result : results) {
    if (has_route(result)) {
      result.pictures.push_back({"routes", file.string()});
    }
  }
}

/// The picture goes with each result that fails, or else with the last.
void add_picture(Session& session, const Question& question, const Answers& answers,
                 std::span<CheckResult> results) {
  const bool all_passed = std::ranges::none_of(results, blocks);
  if (!session.instance().search().position || (all_passed && !question.options.always_draw)) {
    return;
  }
  CheckResult& chief = all_passed ? results.back() : *std::ranges::find_if(results, blocks);
  const fs::path file = question.evidence_file(chief.facts.as<GoalFacts>().goal + ".png");
  try {
    write_search_map(session, answers, file);
  } catch (const MachineLacks& error) {
    chief.facts.edit<GoalFacts>().no_picture = error.what();
    return;
  }
  for (CheckResult& result : results) {
    if (blocks(result) || &result == &chief) {
      result.pictures.push_back({"map", file.string()});
    }
  }
}

}  // namespace

std::vector<CheckResult> check_goals(const Question& question) {
  prepare_search(question.plan.project, question.plan.game());
  trace_from_now(question.plan.project, question.plan.game());
  const std::unique_ptr<FreshProcess> fresh = question.fresh_process();
  std::map<std::optional<std::uint32_t>, std::vector<std::size_t>> goals_by_seed;
  {
    const Session session(question.plan.project, question.stage.setup);
    for (const std::size_t goal : question.goals) {
      goals_by_seed[session.instance().search().goals.at(goal).goal.seed].push_back(goal);
    }
  }
  std::vector<CheckResult> results;
  for (const auto& [seed, goals] : goals_by_seed) {
    Session session(question.plan.project, setup_of_goal(question.stage.setup, {.seed = seed}));
    const Question part{question.plan, question.stage, goals, question.options};
    const Answers answers = inquire(session, part, fresh.get());
    const Reporter reporter(session, part, answers);
    for (const Answer& answer : answers.all) {
      if (answer.asked) {
        results.push_back(reporter.result_of(answer));
      }
    }
    if (!question.plan.verdict_only) {
      add_picture(session, part, answers, std::span(results).last(goals.size()));
      add_sketch(session, part, answers, std::span(results).last(goals.size()));
    }
  }
  return results;
}

}  // namespace playproof::reach
