#include "layers/monkey/fuzzer.hpp"

#include <algorithm>

#include "playproof/detail/model_files.hpp"
#include "playproof/detail/program_view.hpp"

#include "core/audit.hpp"
#include "core/double_taps.hpp"
#include "core/tape/format.hpp"
#include "explore/run/drawing.hpp"
#include "explore/run/executor.hpp"
#include "layers/monkey/album.hpp"
#include "platform/workers/worker.hpp"
#include "project/jobs/replay.hpp"
#include "project/programs/code.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

constexpr double view_share = 0.4;
/// What a game's picture rules, its endings and its double taps may each take of a lane's ticks.
constexpr double picture_share = 0.15;
constexpr std::int64_t endings_divisor = 8;
/// A program's whole budget is a few of the longest episodes of other games.
constexpr std::int64_t longest_program_episode = 720;

/// Looks for failures.
class FailureObjective final : public Objective {
 public:
  FailureObjective(const Project& project, Session& played, LaneState& state, bool draws,
                   bool covers_view)
      : Objective(played),
        project_(&project),
        state_(&state),
        known_(state.sightings.size()),
        covers_view_(covers_view),
        first_tick_(state.ticks),
        audit_(draws) {
    if (played.game().is_program) {
      album_.emplace(played, state.screens);
    }
    for (const BoundChecks::Sometimes& sometimes : played.instance().checks().sometimes) {
      if (std::ranges::count(state.seen, sometimes.name) == 0) {
        awaited_.push_back(&sometimes);
      }
    }
  }

  void check_dare() {
    play_again([&] {
      session().instance().program()->check_dare();
      return true;
    });
  }

 private:
  /// True if there is no failure.
  bool check(const std::optional<Failure>& failure) {
    const auto is_it = [&](const Sighting& old) {
      return old.failure.signature == failure->signature;
    };
    if (const ProgramView* program = session().instance().program();
        failure && program != nullptr && program->has_dared() &&
        failure->signature == nondeterminism_signature) {
      state_->is_careful = lost_dare_ = true;
      return false;
    }
    if (failure && std::ranges::none_of(state_->sightings, is_it)) {
      state_->sightings.push_back(
          {*failure, text_of(executor().trail()), failure->stack, executor().ticks()});
    }
    if (failure && session().game().is_program &&
        (is_hang(failure->signature) || failure->signature == nondeterminism_signature)) {
      state_->setback = failure->signature;
    }
    return !failure;
  }

  /// What a program has played well before can still fail, if it is not deterministic.
  template <class Play>
  bool play_again(Play play) {
    try {
      return state_->setback.empty() && !lost_dare_ && play();
    } catch (const GameFailure& error) {
      return check(failure_of(error, session().tick()));
    }
  }

  bool replay_step() override {
    return play_again([&] { return Objective::replay_step(); });
  }

  bool open(const std::string& opening) override {
    return play_again([&] { return play_opening(opening); });
  }

  bool play_opening(const std::string& opening) {
    session().send(Event::resize({}));
    if (opening.empty()) {
      session().launch();
    } else if (opening == start_opening) {
      session().start();
    } else {
      Interpreter interpreter(*project_, {});
      const Tape tape = parse_tape(format_setup(session().setup()) + opening, "the opening");
      if (!check(play_tape(interpreter, tape).failure)) {
        return false;
      }
      session().load(interpreter.session().save());
    }
    return true;
  }

  Audit::Origin origin_of(NodeId node) const {
    const std::string& opening = executor().tree().root_of(node).opening;
    if (executor().tree()[node].parent != no_node ||
        (!opening.empty() && opening != start_opening)) {
      return Audit::Origin::elsewhere;
    }
    return opening.empty() ? Audit::Origin::launch : Audit::Origin::start;
  }

  void begin_episode(NodeId from, bool thorough) override {
    if (session().game().is_program) {
      last_tick_of_episode_ = executor().ticks() + longest_program_episode;
    }
    audited_ = thorough;
    if (audited_) {
      session().reseed(executor().tree().root_of(from).seed);
      audit_.begin(session(), origin_of(from));
    }
  }

  bool apply(const Event& event) override {
    const bool changed = session().send(event);
    if (changed && audited_) {
      audit_.sent(event);
    }
    return changed;
  }

  bool step() override {
    if (!check(session().step())) {
      return false;
    }
    if (audited_) {
      audit_.stepped(session());
    }
    if (covers_view_) {
      Cues cues;
      session().instance().sound(cues);
    }
    std::erase_if(awaited_, [&](const BoundChecks::Sometimes* sometimes) {
      return sometimes->happened() && (state_->seen.push_back(sometimes->name), true);
    });
    const ProgramView* program = session().instance().program();
    if (program != nullptr && !program->has_quit()) {
      album_->watch([&] { return text_of(executor().trail()); });
    }
    return program == nullptr || !program->has_quit();
  }

  std::int64_t draw(std::uint32_t turn) override {
    if (covers_view_) {
      DrawList loading(view_for_turn(turn, session()), DrawList::Purpose::loading);
      session().instance().draw(loading.view(), loading);
    }
    DrawList list(usual_views[turn % usual_views.size()]);
    session().instance().draw(list.view(), list);
    check(picture_failure(session(), list));
    return ticks_worth(list.drawing(), session().game());
  }

  bool episode_is_full() const override {
    return (audited_ && audit_.is_full()) || executor().ticks() >= last_tick_of_episode_;
  }

  void end_episode(bool whole) override {
    if (std::exchange(audited_, false) && whole) {
      check(audit_.replay(session()));
    }
    const bool affords_endings =
        ending_ticks_ * endings_divisor <= executor().ticks() - first_tick_;
    if (whole && affords_endings && !is_done() && !session().instance().checks().endings.empty()) {
      check(ending_failure(session(), ending_ticks_));
    }
    if (whole && !is_done() && tap_ticks_ * endings_divisor <= executor().ticks() - first_tick_) {
      check(double_tap_failure(session(), tap_ticks_));
    }
  }

  bool is_done() const override {
    return state_->sightings.size() != known_ || !state_->setback.empty() || lost_dare_;
  }

  const Project* project_;
  LaneState* state_;
  std::size_t known_;
  bool covers_view_;
  std::int64_t first_tick_;
  std::int64_t ending_ticks_ = 0;
  std::int64_t tap_ticks_ = 0;
  std::vector<const BoundChecks::Sometimes*> awaited_;
  bool audited_ = false;
  std::int64_t last_tick_of_episode_ = std::numeric_limits<std::int64_t>::max();
  std::optional<Album> album_;
  bool lost_dare_ = false;
  /// It outlasts the episode, so that its memory is used again.
  Audit audit_;
};

}  // namespace

LaneState run_slice(const Project& project, const Lane& lane, LaneState state, const Slice& slice,
                    SliceProgress& progress, bool covers_view) {
  trace_from_now(project, project.game(lane.setup.game));
  Session session(project, lane.setup);
  const bool judges_pictures = !session.instance().checks().picture_rules.empty() ||
                               detail::has_models(*project.assets(session.game()));
  const double rules_share = slice.draws && judges_pictures ? picture_share : 0;
  const ProgramView* program = session.instance().program();
  if (program != nullptr && !state.is_careful) {
    program->dare();
  }
  FailureObjective objective(project, session, state, slice.draws, covers_view);
  explore_lane(objective, lane, slice, state, progress, covers_view ? view_share : rules_share);
  if (program != nullptr) {
    if (program->has_dared()) {
      objective.check_dare();
    }
    std::vector<std::string> all;
    std::ranges::set_union(state.refusals, program->refusals(), std::back_inserter(all));
    state.refusals = std::move(all);
  }
  return state;
}

std::vector<std::string> rarest_tapes(const Project& project, const Lane& lane,
                                      const LaneState& state, std::size_t most) {
  const Session session(project, lane.setup);
  std::vector<std::string> tapes;
  for (const Trail& trail : rarest_trails(session, state, most)) {
    tapes.push_back(text_of(trail));
  }
  return tapes;
}

}  // namespace playproof
