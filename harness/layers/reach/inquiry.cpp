#include "layers/reach/inquiry.hpp"

#include <fmt/core.h>

#include "layers/reach/fall_back.hpp"
#include "layers/reach/human.hpp"
#include "layers/reach/route_tape.hpp"
#include "layers/reach/witness.hpp"
#include "project/tape_file.hpp"

namespace playproof::reach {
namespace {

constexpr std::int64_t shortening_ticks = 1'500'000;
constexpr std::int64_t loosening_ticks = 1'500'000;
constexpr std::int64_t slack_measuring_ticks = 600'000;
constexpr std::int64_t most_human_ticks = 10'000'000;
/// A witness is about to be kept for good, so it is worth more polish.
constexpr std::int64_t saving_effort = 4;
/// A program's ticks are dear.
constexpr std::int64_t program_thrift = 100;
constexpr std::int64_t program_shortening_thrift = 16;

class Inquiry {
 public:
  Inquiry(Session& session, const Question& question, const FreshProcess* fresh)
      : session_(&session),
        question_(&question),
        fresh_(fresh),
        search_(&session.instance().search()) {
    for (const std::size_t goal : question.goals) {
      answers_.all.push_back({.goal = goal});
    }
    // Targets come last, as the routes to other goals often pass them.
    std::ranges::stable_partition(answers_.all, [&](const Answer& a) { return !is_target(a); });
  }

  Answers run() {
    if (!question_->options.fresh && question_->about_own_stage()) {
      std::ranges::for_each(answers_.all, [&](Answer& answer) { replay_witnesses(answer); });
      std::ranges::for_each(answers_.all, [&](Answer& answer) { find_on_the_way(answer); });
    }
    std::vector<bool> searched(answers_.all.size());
    for (std::size_t first = 0; first < searched.size(); ++first) {
      std::vector<std::size_t> group;
      for (std::size_t other = first; other < searched.size(); ++other) {
        if (!searched[other] && is_open(answers_.all[other]) &&
            (other == first || (!group.empty() && share_a_search(first, other)))) {
          searched[other] = true;
          group.push_back(other);
        }
      }
      if (!group.empty()) {
        search_for(group);
      }
    }
    std::ranges::stable_sort(answers_.all, {}, &Answer::goal);
    lend_best_tries();
    return std::move(answers_);
  }

  /// The first sign that saved states miss something.
  const std::optional<Unfaithful>& unfaithful() const { return unfaithful_; }

 private:
  const BoundSearch::BoundGoal& bound(const Answer& answer) const {
    return search_->goals[answer.goal];
  }
  std::int64_t thrift() const { return session_->game().is_program ? program_thrift : 1; }
  bool is_target(const Answer& answer) const { return bound(answer).at.has_value(); }
  ActorSet actors(const Answer& answer) const {
    return question_->actors_for(*search_, answer.goal);
  }
  Trial trial_for(const Answer& answer) const {
    return {*session_, Referee(*search_, answer.goal, actors(answer))};
  }
  /// A goal with no distance has no closest try of its own. It takes that of the target which is
  /// blamed, or else the longest route there is.
  void lend_best_tries() {
    const Answer* lender = blamed_target(*search_, answers_);
    if (lender == nullptr || lender->route.events.empty()) {
      lender = &*std::ranges::max_element(answers_.all, {},
                                          [](const Answer& each) { return each.route.ticks; });
    }
    for (Answer& answer : answers_.all) {
      if (is_open(answer) && !answer.closest && !bound(answer).goal.forbidden &&
          actors(answer) == actors(*lender)) {
        answer.route = lender->route;
      }
    }
  }

  static bool is_open(const Answer& answer) {
    return answer.verdict != Verdict::reached && !answer.failure;
  }

  bool share_a_search(std::size_t first, std::size_t second) const {
    const auto is_plain = [&](const Answer& answer) {
      return !bound(answer).lost && !bound(answer).progress && bound(answer).goal.budget_ticks == 0;
    };
    const Answer& a = answers_.all[first];
    const Answer& b = answers_.all[second];
    return is_plain(a) && is_plain(b) && actors(a) == actors(b);
  }

  void replay_witnesses(Answer& answer) {
    const GamePlan& plan = question_->plan;
    for (const Author author : {Author::designer, Author::search}) {
      const fs::path file = plan.project.witnesses_folder(plan.game()) /
                            witness_path(question_->stage.name, bound(answer).goal.name, author);
      if (!fs::exists(fs::symlink_status(file))) {
        continue;
      }
      try {
        // One that is not needed today must still be fit for the day when it is.
        if (const Tape tape = read_tape(file); is_open(answer)) {
          replay_witness(answer, tape, file, author);
        }
      } catch (const BadInput& error) {
        answer.stale.emplace_back(error.what());
      }
    }
  }

  void replay_witness(Answer& answer, const Tape& tape, const fs::path& file, Author author) {
    const Recording recording = recording_of(question_->plan.project, tape);
    const TapeSetup& setup = session_->setup();
    const bool fits = recording.started && recording.setup.game == setup.game &&
                      recording.setup.stage == setup.stage && recording.setup.seed == setup.seed &&
                      !recording.setup.stage_text;
    if (!fits) {
      throw BadInput({.file = shown(file)}, "it does not start this stage with the goal's seed");
    }
    if (recording.diverged_at) {
      answer.stale.push_back(stale_checkpoint_words(tape, *recording.diverged_at));
    }
    Trial trial = trial_for(answer);
    if (recording.failure) {
      answer.failure = recording.failure;
      answer.route = recording.route;
    } else if (trial.adopt(recording.route)) {
      // A person has played a designer's route.
      if (author == Author::search && humanise(answer, trial)) {
        answer.stale.push_back(shown(file) + " is no route for a person");
        confirm_and_accept(answer, trial);
      } else {
        answer.witness = file;
        accept(answer, trial);
      }
    } else {
      leads_.push_back(recording.route);
      if (question_->options.only.empty()) {
        answer.stale.push_back(shown(file) + " no longer reaches the goal");
        answer.stale_text = tape.text;
        answer.stale_route = recording.route;
      }
    }
  }

  /// Returns whether it has given the trial another route.
  bool humanise(Answer& answer, Trial& trial) const {
    const Goal& goal = bound(answer).goal;
    answer.inhuman =
        goal.human && !goal.forbidden ? inhuman_part(trial, *goal.human) : std::nullopt;
    if (!answer.inhuman) {
      return false;
    }
    SearchRequest request{.goals = {answer.goal},
                          .actors = actors(answer),
                          .limits = question_->limits_for(goal),
                          .hinted = !question_->options.no_hints};
    if (!question_->options.budget_ticks && !question_->options.budget_seconds) {
      request.limits.ticks = std::min(request.limits.ticks, most_human_ticks);
    }
    if (find_human_route(*session_, trial, request, *goal.human, answer.ticks_searched)) {
      answer.inhuman.reset();
    }
    return !answer.inhuman;
  }

  void distrust(Answer& answer, const Unfaithful& replay) {
    answer.failure = unfaithful_saves(*session_, replay);
    unfaithful_ = unfaithful_.value_or(replay);
  }

  void confirm_and_accept(Answer& answer, Trial& trial) {
    answer.route = trial.route();
    answer.failure = confirm(question_->plan.project, route_tape(session_->setup(), answer.route),
                             answer.goal, actors(answer));
    if (!answer.failure) {
      accept(answer, trial);
    } else if (answer.failure->signature == unfaithful_signature && !unfaithful_) {
      unfaithful_ = {answer.route, "it does not reach the goal"};
    }
  }

  void accept(Answer& answer, Trial& trial) const {
    answer.verdict = Verdict::reached;
    answer.route = trial.route();
    if (!question_->plan.verdict_only) {
      answer.slack = measure_slack(trial, slack_measuring_ticks / thrift());
    }
  }

  /// A target whose own witness is stale gets a new one instead, so that it stops being stale.
  bool find_on_the_way(Answer& answer) {
    if (!is_target(answer) || !is_open(answer) || !answer.stale.empty() ||
        bound(answer).goal.human) {
      return false;
    }
    for (const Answer& other : answers_.all) {
      Trial trial = trial_for(answer);
      if (other.asked && other.verdict == Verdict::reached && other.on_the_way_to.empty() &&
          bound(other).goal.stored && trial.adopt(other.route)) {
        answer.verdict = Verdict::reached;
        answer.route = trial.route();
        answer.on_the_way_to = bound(other).goal.name;
        return true;
      }
    }
    return false;
  }

  std::vector<std::size_t> targets_to_watch() const {
    std::vector<std::size_t> targets;
    for (std::size_t goal = 0; goal < search_->goals.size(); ++goal) {
      const BoundSearch::BoundGoal& target = search_->goals[goal];
      if (target.at && !target.goal.forbidden && !target.lost &&
          std::ranges::count(answers_.all, goal, &Answer::goal) == 0) {
        targets.push_back(goal);
      }
    }
    return targets;
  }

  void search_for(const std::vector<std::size_t>& group) {
    const Answer& first = answers_.all[group.front()];
    SearchRequest request{.actors = actors(first),
                          .leads = leads_,
                          .expect_exhaustion = true,
                          .limits = question_->limits_for(bound(first).goal),
                          .hinted = !question_->options.no_hints,
                          .fresh = fresh_};
    if (!question_->options.fresh) {
      std::ranges::move(question_->guides(), std::back_inserter(request.leads));
    }
    for (const KnownFinding& known : question_->plan.project.settings().known) {
      request.known_failures.insert(request.known_failures.end(),
                                    known.game == session_->game().name ? 1 : 0, known.signature);
    }
    for (const std::size_t index : group) {
      request.goals.push_back(answers_.all[index].goal);
      request.expect_exhaustion &= bound(answers_.all[index]).goal.forbidden;
    }
    // In the game's own order, which is that of need: the first goal still sought is the guide.
    std::ranges::sort(request.goals);
    if (!request.expect_exhaustion) {
      request.watched = targets_to_watch();
    }
    SearchOutcome outcome = search(*session_, request);
    for (const std::size_t index : group) {
      Answer& answer = answers_.all[index];
      take(answer, *std::ranges::find(outcome.findings, answer.goal, &Finding::goal), outcome);
    }
    for (const Finding& finding : std::span(outcome.findings).subspan(group.size())) {
      answers_.all.push_back(
          {finding.goal, false, finding.verdict, finding.route, finding.closest});
    }
    if (outcome.footprints.all().size() > answers_.footprints.all().size()) {
      answers_.footprints = std::move(outcome.footprints);
    }
  }

  void take(Answer& answer, const Finding& finding, const SearchOutcome& outcome) {
    answer.ticks_searched = finding.ticks;
    answer.states = outcome.states;
    answer.resolutions_closed = outcome.resolutions_closed;
    answer.stopped_by = outcome.stopped_by;
    answer.hidden_by = finding.hidden_by;
    answer.route = outcome.unfaithful ? outcome.unfaithful->route : finding.route;
    if (outcome.unfaithful) {
      distrust(answer, *outcome.unfaithful);
    } else if (finding.verdict != Verdict::reached && outcome.failure) {
      answer.failure = outcome.failure;
      answer.route = outcome.failing_route;
    } else if (finding.verdict != Verdict::reached) {
      answer.verdict = finding.verdict;
      answer.closest = finding.closest;
      overrule(answer);
    } else if (!find_on_the_way(answer)) {
      polish(answer);
    }
  }

  /// Any stored route that gets to a goal is proof that it can be done, whatever it was stored for.
  void overrule(Answer& answer) {
    const bool asks_search_alone = question_->options.fresh && answer.verdict == Verdict::undecided;
    for (const auto& [file, route] :
         asks_search_alone ? decltype(question_->stored_routes())() : question_->stored_routes()) {
      if (Trial trial = trial_for(answer); trial.adopt(route)) {
        answer.hidden_by = "the search missed the way that " + shown(file) + " takes";
        answer.route = trial.route();
        polish(answer);
        return;
      }
    }
  }

  void polish(Answer& answer) {
    Trial trial = trial_for(answer);
    if (!trial.adopt(answer.route)) {
      distrust(answer, {answer.route, "it does not reach the goal"});
      return;
    }
    const std::int64_t plain_effort = question_->plan.verdict_only ? 0 : 1;
    const std::int64_t effort = question_->options.save ? saving_effort : plain_effort;
    shorten(trial, shortening_ticks * effort / std::min(thrift(), program_shortening_thrift));
    loosen(trial, loosening_ticks * effort / thrift());
    humanise(answer, trial);
    confirm_and_accept(answer, trial);
  }

  Session* session_;
  const Question* question_;
  const FreshProcess* fresh_;
  const BoundSearch* search_;
  Answers answers_;
  /// Stored routes that have stopped working.
  std::vector<Route> leads_;
  std::optional<Unfaithful> unfaithful_;
};

}  // namespace

const Answer* blamed_target(const BoundSearch& search, const Answers& answers) {
  const auto blamed = std::ranges::find_if(answers.all, [&](const Answer& answer) {
    const BoundSearch::BoundGoal& target = search.goals[answer.goal];
    return target.at && !target.goal.bonus && !target.goal.forbidden &&
           answer.verdict != Verdict::reached && !answer.failure;
  });
  return blamed == answers.all.end() ? nullptr : &*blamed;
}

Answers inquire(Session& session, const Question& question, const FreshProcess* fresh) {
  Inquiry first(session, question, fresh);
  Answers answers = first.run();
  if (first.unfaithful() && fall_back(session, *first.unfaithful())) {
    return Inquiry(session, question, fresh).run();
  }
  return answers;
}

}  // namespace playproof::reach
