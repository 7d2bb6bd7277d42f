#include "mutate/trials.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "playproof/words.hpp"

#include "layers/compare/divergence_tape.hpp"
#include "layers/monkey/plan.hpp"
#include "layers/structure/plan.hpp"
#include "layers/unit/plan.hpp"
#include "mutant_switch/switch.hpp"
#include "mutate/request.hpp"
#include "mutate/telling.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::mutate {
namespace {

constexpr std::int64_t hunt_divisor = 6;
/// One mutant may eat all memory, and should not cost the whole run. More are the machine's doing.
constexpr int most_troubles_in_a_row = 3;

/// The quick layers come first, and in each the jobs that reach least, as they are about that code.
auto unlikeliness(const SurveyedJob& job) {
  const std::array<std::string_view, 3> quick{unit_layer, structure_layer, monkey_layer};
  return std::tuple(std::ranges::find(quick, job.layer) - quick.begin(), job.layer,
                    job.reached.size(), job.name);
}

class Trials {
 public:
  Trials(const Project& project, const Workshop& workshop, const TrialOptions& options,
         std::span<Mutant> mutants)
      : project_(&project), workshop_(&workshop), options_(&options), mutants_(mutants) {}

  /// Learns which jobs reach which mutants.
  void survey(const std::string& game) {
    std::vector<std::function<std::string()>> works;
    for (int part = 1; part <= options_->workers; ++part) {
      works.emplace_back([&, part] {
        const fs::path folder = workshop_->scratch() / fmt::format("survey-{}", part);
        write_file(folder / "reached", std::string(mutants_.size(), '\0'));
        const SubprocessResult run = send(
            workshop_->program(), {.game = game, .out = folder, .part = {part, options_->workers}},
            reached_variable, folder / "reached");
        return answer_of(run);
      });
    }
    std::vector<SurveyedJob>& jobs = jobs_[game];
    run_all(works, [&](std::size_t, const TaskOutcome& outcome) {
      insist_on_answer(outcome);
      std::ranges::move(decode<std::vector<SurveyedJob>>(outcome.answer), std::back_inserter(jobs));
    });
    std::ranges::sort(jobs, {}, unlikeliness);
    for (const SurveyedJob& job : jobs) {
      insist_on_green(job.name, job.failure);
    }
  }

  void judge_all() {
    for_each_open(
        "checking", 0, [&](std::size_t number) { return encode(judge(number)); },
        [&](Mutant& mutant, const std::string& answer) {
          take(decode<Judgement>(answer), mutant);
        });
  }

  void hunt_all() {
    if (std::ranges::count(mutants_, Outcome::not_seen_to_differ, &Mutant::outcome) == 0) {
      return;
    }
    const fs::path traced = workshop_->traced_program();
    const auto hunt = [&](std::size_t number) {
      Request request = request_for(number, Request::Kind::hunt);
      request.base = workshop_->program();
      request.ticks =
          options_->hunt_ticks > 0
              ? options_->hunt_ticks
              : project_->settings().budgets_of(request.game).compare_ticks / hunt_divisor;
      return answer_of(send(traced, request, mutant_variable, std::to_string(number)));
    };
    for_each_open("comparing", 0.5, hunt, [&](Mutant& mutant, const std::string& answer) {
      if (const auto difference = decode<std::optional<compare::Divergence>>(answer)) {
        take(*difference, mutant);
      }
    });
  }

  film::Footage footage(std::size_t number, const film::Order& order) const {
    Request request = request_for(number, Request::Kind::film);
    request.order = order;
    return decode<film::Footage>(
        answer_of(send(workshop_->program(), request, mutant_variable, std::to_string(number))));
  }

 private:
  static void insist_on_green(const std::string& job, const std::string& failure) {
    if (!failure.empty()) {
      throw BadInput(
          fmt::format("the gate fails with no mutant, and so would seem to catch every one: {}: {}",
                      job, failure));
    }
  }

  static void insist_on_answer(const TaskOutcome& outcome) {
    if (outcome.death) {
      rethrow_refusal(*outcome.death);
      throw BadInput("a worker " + outcome.death->cause);
    }
  }

  static std::string answer_of(const SubprocessResult& run) {
    const std::string words(trimmed(run.err));
    if (run.status == 3) {
      // It has made its own second try, and its last line is the cause.
      throw MachineTrouble(words.substr(words.rfind('\n') + 1), true);
    }
    if (run.status != 0) {
      throw BadInput(fmt::format("the program with the mutants ended with status {}: {}",
                                 run.status, abbreviated(words, 600)));
    }
    return run.side;
  }

  SubprocessResult send(const fs::path& program, const Request& request, const char* variable,
                        const std::string& value) const {
    const WatchdogPause waiting;
    return run_to_its_end({.words = {program, request_command},
                           .folder = workshop_->place_of(project_->root()),
                           .input = encode(request),
                           .environment = {{variable, value}}});
  }

  void run_all(std::span<const std::function<std::string()>> works,
               const std::function<void(std::size_t, const TaskOutcome&)>& done) const {
    std::vector<Task> tasks(works.size());
    std::ranges::transform(works, tasks.begin(), [](const auto& work) { return Task{work}; });
    const WorkerOptions workers{.workers = options_->workers, .gives_trouble = true};
    run_tasks(tasks, workers, [&](std::size_t index, const TaskOutcome& outcome) {
      log_detail(fmt::format("mutate: task {} took {:.1f} s", index, outcome.seconds));
      done(index, outcome);
    });
  }

  /// For each mutant that nothing has noticed yet. It is half of the whole run, from `share` on.
  void for_each_open(const char* doing, double share,
                     const std::function<std::string(std::size_t)>& work,
                     const std::function<void(Mutant&, const std::string&)>& done) {
    std::vector<std::size_t> open;
    std::vector<std::function<std::string()>> works;
    for (std::size_t number = 0; number < mutants_.size(); ++number) {
      if (mutants_[number].outcome == Outcome::not_seen_to_differ) {
        open.push_back(number);
        works.emplace_back([&work, number] { return work(number); });
      }
    }
    std::size_t ended = 0;
    int troubles_in_a_row = 0;
    run_all(works, [&](std::size_t index, const TaskOutcome& outcome) {
      Mutant& mutant = mutants_[open[index]];
      const bool is_troubled = outcome.death && outcome.death->kind == Death::Kind::trouble;
      troubles_in_a_row = is_troubled ? troubles_in_a_row + 1 : 0;
      if (is_troubled && troubles_in_a_row <= most_troubles_in_a_row) {
        mutant.outcome = Outcome::undecided;
        mutant.message = outcome.death->cause;
      } else {
        insist_on_answer(outcome);
        done(mutant, outcome.answer);
      }
      log_detail(fmt::format("{}:{}: {} {}", mutant.file, mutant.line, name_of(mutant.outcome),
                             mutant.check));
      fs::remove_all(scratch_of(open[index]));
      ++ended;
      options_->progress(
          share + 0.5 * static_cast<double>(ended) / static_cast<double>(open.size()),
          fmt::format("{} {} of {} mutants", doing, ended, open.size()));
    });
  }

  fs::path scratch_of(std::size_t number) const {
    return workshop_->scratch() / std::to_string(number);
  }

  Request request_for(std::size_t number, Request::Kind kind) const {
    const Mutant& mutant = mutants_[number];
    Request request{.kind = kind,
                    .game = mutant.game,
                    .out = scratch_of(number),
                    .file = workshop_->place_of(mutant.mutation.file),
                    .line = mutant.line};
    if (mutant.part == Part::stages) {
      const std::string text = read_file(request.file);
      request.stage_text = edited(text, {0, text.size()}, mutant.mutation);
    }
    return request;
  }

  /// A gate that does not start without the mutant either has caught nothing.
  void insist_on_start(Request request) const {
    if (request.stage_text) {
      request.stage_text = read_file(request.file);
    }
    answer_of(send(workshop_->program(), request, mutant_variable, ""));
  }

  Judgement judge(std::size_t number) const {
    Request request = request_for(number, Request::Kind::judge);
    for (const SurveyedJob& job : jobs_.at(request.game)) {
      if (std::ranges::binary_search(job.reached, number)) {
        request.jobs.push_back(job.name);
      }
      request.slowest_job_seconds =
          std::max(request.slowest_job_seconds, job.layer == unit_layer ? job.seconds : 0);
    }
    if (request.jobs.empty() && !request.stage_text) {
      return {};
    }
    const SubprocessResult run =
        send(workshop_->program(), request, mutant_variable, std::to_string(number));
    if (run.status == 2 || run.signal != 0) {
      insist_on_start(request);
      return {.catcher = {
                  {"", "verify", "the gate cannot start: " + abbreviated(trimmed(run.err), 300)}}};
    }
    auto judgement = decode<Judgement>(answer_of(run));
    if (request.stage_text && judgement.catcher) {
      // The survey has left out the deep checks.
      request.stage_text = read_file(request.file);
      request.jobs = {judgement.catcher->job};
      const auto as_it_is =
          decode<Judgement>(answer_of(send(workshop_->program(), request, mutant_variable, "")));
      if (as_it_is.catcher) {
        log_warning(fmt::format("{} fails with no mutant too, so it is no catch: {}",
                                request.jobs[0], as_it_is.catcher->message));
        judgement.catcher.reset();
      }
    }
    return judgement;
  }

  void take(Judgement judgement, Mutant& mutant) const {
    std::erase_if(judgement.changes, [&](const Judgement::Remark& remark) {
      const std::vector<SurveyedJob>& jobs = jobs_.at(mutant.game);
      const auto job = std::ranges::find(jobs, remark.job, &SurveyedJob::name);
      return job != jobs.end() && job->has_changed_route;
    });
    if (judgement.catcher || !judgement.changes.empty()) {
      const Judgement::Remark& remark =
          judgement.catcher ? *judgement.catcher : judgement.changes.front();
      mutant.outcome = judgement.catcher ? Outcome::caught : Outcome::shown;
      mutant.check = remark.check;
      mutant.message = remark.message;
    }
  }

  void take(const compare::Divergence& difference, Mutant& mutant) const {
    const fs::path stem =
        options_->out / mutant.game / mutants_layer /
        fmt::format("{}-{}-{}", safe_file_name(fs::path(mutant.file).stem().string()), mutant.line,
                    &mutant - mutants_.data());
    const auto keep = [&](const char* ending, const std::string& bytes) {
      write_file(stem.string() + ending, bytes);
      return stem.string() + ending;
    };
    const std::string proof = read_file(difference.tape);
    const compare::ItemDivergence& first = difference.parts.front();
    mutant.outcome = Outcome::survived;
    mutant.message = fmt::format("at tick {}, {} is {} where it was {}", difference.tick,
                                 first.path, first.after, first.before);
    mutant.proof = keep(".proof.tape", proof);
    mutant.tape = keep(".tape", compare::regression_from(proof, true).text);
    if (!difference.picture_before.empty() && !difference.picture_after.empty()) {
      mutant.picture_before = keep(".before.png", read_file(difference.picture_before));
      mutant.picture_after = keep(".after.png", read_file(difference.picture_after));
    }
  }

  const Project* project_;
  const Workshop* workshop_;
  const TrialOptions* options_;
  std::span<Mutant> mutants_;
  std::map<std::string, std::vector<SurveyedJob>> jobs_;
};

}  // namespace

void try_mutants(const Project& project, const Workshop& workshop, const TrialOptions& options,
                 std::span<Mutant> mutants) {
  if (mutants.empty()) {
    return;
  }
  workshop.build(mutants);
  Trials trials(project, workshop, options, mutants);
  std::set<std::string> games;
  for (const Mutant& mutant : mutants) {
    if (games.insert(mutant.game).second) {
      trials.survey(mutant.game);
    }
  }
  trials.judge_all();
  trials.hunt_all();
}

film::Footage footage_of_mutant(const Project& project, const Workshop& workshop,
                                std::span<Mutant> mutants, std::size_t number,
                                const film::Order& order) {
  const TrialOptions options;
  return Trials(project, workshop, options, mutants).footage(number, order);
}

}  // namespace playproof::mutate
