// Both builds are played here, side by side.
#include "bisect/judge.hpp"
#include "layers/compare/programs/program_sources.hpp"
#include "layers/compare/retrial.hpp"
#include "layers/compare/script.hpp"
#include "layers/compare/twin.hpp"
#include "platform/workers/worker.hpp"
#include "project/jobs/replay.hpp"
#include "project/programs/code.hpp"

namespace playproof::bisect {
namespace {

class ProgramJudge final : public Judge {
 public:
  ProgramJudge(const Project& project, const Game& game, Tape tape, const compare::Base& good)
      : game_(game.name),
        tape_(std::move(tape)),
        good_(&good),
        patience_(project.settings().hang_seconds) {
    tape_.setup.game = game_;
    if (const std::optional<Failure> failure =
            replay_isolated(*good.project, tape_, patience_).failure) {
      throw fails_at_good(tape_, to_string(*failure));
    }
    TapeSetup setup = tape_.setup;
    setup.finding.clear();
    const auto plain =
        answer_of([&] { return compare::plain_tapes_of(*good.project, tape_, setup); });
    for (const std::string& text : plain) {
      trails_.push_back(trail_of(parse_tape(text, tape_.file), game.ticks_per_second));
    }
  }

  std::optional<Parting> parting_at(const compare::Base& build) const override {
    std::optional<Parting> parting =
        answer_of([&] { return first_parting(pair_of(build, *good_)); });
    if (const std::optional<Failure> failure =
            replay_isolated(*build.project, tape_, patience_).failure) {
      parting = parting && !parting->is_of_senses ? parting : Parting{.tick = failure->tick};
      parting->failure = to_string(*failure);
    }
    return parting;
  }

  std::vector<std::string> lines_to_blame(const compare::Base& build, const compare::Base& parent,
                                          const Parting& parting) const override {
    compare::BuildPair builds = pair_of(build, parent);
    builds.change = compare::change_between(
        build.root, compare::sources_of_programs(builds.project, builds.game, parent));
    prepare_tracing(builds.project, builds.game);
    const auto reaches_it = [&](const Trail& trail) { return trail.route.ticks >= parting.tick; };
    const auto found = std::ranges::find_if(trails_, reaches_it);
    Trail trail = found == trails_.end() ? trails_.back() : *found;
    trail.route = truncated(trail.route, std::min(trail.route.ticks, parting.tick));
    return answer_of([&] { return compare::lines_run_along(builds, trail); });
  }

 private:
  template <class Work>
  auto answer_of(Work work) const -> decltype(work()) {
    auto [answer, death] = ask_worker(work, patience_);
    if (death) {
      rethrow_refusal(*death);
      throw BadInput("the game " + death->cause);
    }
    return answer;
  }

  compare::BuildPair pair_of(const compare::Base& build, const compare::Base& base) const {
    return {*build.project, build.project->game(game_), base, options_};
  }

  std::optional<Parting> first_parting(const compare::BuildPair& builds) const {
    std::optional<Parting> first;
    const auto is_found = [&] { return first && !first->is_of_senses; };
    const auto note = [&](const compare::TickDivergence& divergence) {
      const bool is_of_senses = divergence.sense != Sense::state;
      if (!first || (!is_found() && !is_of_senses)) {
        first = {divergence.tick, divergence.parts, "", is_of_senses};
      }
    };
    for (auto trail = trails_.begin(); trail != trails_.end() && !is_found(); ++trail) {
      Session session(builds.project, trail->setup);
      const auto twin = compare::program_twin(builds, session, true, note);
      if (twin->open(trail->opening, true)) {
        follow(
            trail->route, [&](const Event& event) { twin->send(event); },
            [&] { return twin->step(true) && !is_found(); });
        twin->draw({});
      }
    }
    return first;
  }

  std::string game_;
  Tape tape_;
  const compare::Base* good_;
  double patience_;
  compare::CompareOptions options_;
  std::vector<Trail> trails_;
};

}  // namespace

std::unique_ptr<Judge> judge_of_programs(const Project& project, const Game& game, const Tape& tape,
                                         const compare::Base& good) {
  return std::make_unique<ProgramJudge>(project, game, tape, good);
}

}  // namespace playproof::bisect
