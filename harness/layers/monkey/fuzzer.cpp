#include "layers/monkey/fuzzer.hpp"

#include <algorithm>

#include "playproof/detail/model_files.hpp"

#include "core/audit.hpp"
#include "core/tape/format.hpp"
#include "explore/rover.hpp"
#include "explore/views.hpp"
#include "host/tape_file.hpp"
#include "host/worker.hpp"

namespace playproof {
namespace {

constexpr double view_share = 0.4;
/// What a game's picture rules and its endings may each take of a lane's ticks.
constexpr double picture_share = 0.15;
constexpr std::int64_t endings_divisor = 8;

class Fuzzer final : public Rover {
 public:
  Fuzzer(const Project& project, const Lane& lane, LaneState& lane_state, SliceProgress& progress,
         bool draws, bool covers_view)
      : Rover(project, lane, lane_state, progress, {}, covers_view ? view_share : 0),
        project_(&project),
        known_(lane_state.sightings.size()),
        covers_view_(covers_view),
        first_tick_(lane_state.ticks),
        audit_(draws) {
    const bool judges_pictures = !session().instance().checks().picture_rules.empty() ||
                                 detail::has_models(*project.assets(session().game()));
    if (draws && !covers_view && judges_pictures) {
      look_for_share(picture_share);
    }
    for (const BoundChecks::Sometimes& sometimes : session().instance().checks().sometimes) {
      if (std::ranges::count(lane_state.seen, sometimes.name) == 0) {
        awaited_.push_back(&sometimes);
      }
    }
  }

 private:
  /// True if there is no failure.
  bool check(const std::optional<Failure>& failure) {
    const auto is_it = [&](const Sighting& old) {
      return old.failure.signature == failure->signature;
    };
    if (failure && std::ranges::none_of(state().sightings, is_it)) {
      state().sightings.push_back({*failure, text_of(trail()), "", state().ticks});
    }
    return !failure;
  }

  bool open(const std::string& opening) override {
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

  void retrace(const Route& route) override {
    follow(
        route, [&](const Event& event) { session().send(event); },
        [&] {
          session().step_unchecked();
          return true;
        });
  }

  Audit::Origin origin_of(Archive::Index index) const {
    const std::string& opening = archive().opening_of(index);
    if (archive()[index].parent != Archive::none ||
        (!opening.empty() && opening != start_opening)) {
      return Audit::Origin::elsewhere;
    }
    return opening.empty() ? Audit::Origin::launch : Audit::Origin::start;
  }

  void begin_episode(Archive::Index moment, bool thorough) override {
    audited_ = thorough;
    if (audited_) {
      session().reseed(archive()[moment].seed);
      audit_.begin(session(), origin_of(moment));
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
      return sometimes->happened() && (state().seen.push_back(sometimes->name), true);
    });
    return true;
  }

  std::int64_t look(std::uint32_t turn) override {
    if (covers_view_) {
      DrawList loading(view_for_turn(turn, session()), DrawList::Purpose::loading);
      session().instance().draw(loading.view(), loading);
    }
    DrawList list(usual_views[turn % usual_views.size()]);
    session().instance().draw(list.view(), list);
    check(picture_failure(session(), list));
    return ticks_worth(list.drawing(), session().game());
  }

  bool episode_is_full() const override { return audited_ && audit_.is_full(); }

  void end_episode(bool whole) override {
    if (std::exchange(audited_, false) && whole) {
      check(audit_.replay(session()));
    }
    const bool affords_endings = ending_ticks_ * endings_divisor <= state().ticks - first_tick_;
    if (whole && affords_endings && !is_done() && !session().instance().checks().endings.empty()) {
      check(ending_failure(session(), ending_ticks_));
    }
  }

  bool is_done() const override { return state().sightings.size() != known_; }

  const Project* project_;
  std::size_t known_;
  bool covers_view_;
  std::int64_t first_tick_;
  std::int64_t ending_ticks_ = 0;
  std::vector<const BoundChecks::Sometimes*> awaited_;
  bool audited_ = false;
  /// It outlasts the episode, so that its memory is used again.
  Audit audit_;
};

}  // namespace

LaneState run_slice(const Project& project, const Lane& lane, LaneState state, const Slice& slice,
                    SliceProgress& progress, bool covers_view) {
  Fuzzer(project, lane, state, progress, slice.draws, covers_view).run(slice);
  return state;
}

std::vector<std::string> rarest_tapes(const Project& project, const Lane& lane,
                                      const LaneState& state, std::size_t most) {
  const Session session(project, lane.setup);
  const Archive archive(state.archive);
  const Novelty novelty(session.instance().fields().type(), state.novelty);
  std::vector<std::string> tapes;
  for (const Archive::Index end : archive.rarest_ends(novelty, most)) {
    heartbeat();
    tapes.push_back(text_of(archive.trail_to(end, session.setup())));
  }
  return tapes;
}

}  // namespace playproof
