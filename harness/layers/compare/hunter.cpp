#include "layers/compare/hunter.hpp"

#include <algorithm>
#include <set>

#include "explore/run/drawing.hpp"
#include "explore/run/executor.hpp"
#include "layers/compare/script.hpp"
#include "project/programs/code.hpp"

namespace playproof::compare {
namespace {

/// A drawing costs as much as hundreds of steps, so it gets most of the budget only when it may be
/// what has changed.
double draw_share_for(const BuildPair& builds) {
  const auto lies_in = [](std::string_view folder) {
    return [folder](const Change::Line& line) {
      return std::ranges::count(fs::path(line.place.file), folder) > 0;
    };
  };
  const std::vector<Change::Line>& lines = builds.change.lines;
  // A program's frames are compared in every tick, by what it asks to be drawn.
  if (builds.game.is_program) {
    return 0.05;
  }
  if (!builds.game.draws || lines.empty()) {
    return builds.game.draws ? 0.35 : 0;
  }
  if (std::ranges::all_of(lines, lies_in("sim"))) {
    return 0.1;
  }
  return std::ranges::all_of(lines, lies_in("view")) ? 0.7 : 0.4;
}

/// Looks for divergences from the base.
class DivergenceObjective final : public Objective {
 public:
  DivergenceObjective(Session& played, const BuildPair& builds, MirrorProcess& mirror,
                      const Lane& lane, HuntState& hunt, SliceProgress& progress)
      : Objective(played),
        lane_(&lane),
        hunt_(&hunt),
        progress_(&progress),
        twin_(twin_for(builds, mirror, played, false,
                       [this](const TickDivergence& divergence) { note(divergence); })) {}

  const Twin& twin() const { return *twin_; }

 private:
  void note(const TickDivergence& divergence) {
    const bool ends = divergence.parts.front().key == ending_key;
    const Game& game = session().game();
    if (ends || (divergence.sense == Sense::state && game.opaque && !game.is_program)) {
      parted_at_ = std::min(parted_at_.value_or(divergence.tick), divergence.tick);
    }
    // Of a program's many variables, the weightiest stands for all.
    for (const ItemDivergence& part :
         std::span(divergence.parts).first(game.is_program ? 1 : divergence.parts.size())) {
      CandidateDivergence candidate{.sense = ends ? Sense::state : divergence.sense,
                                    .key = part.key,
                                    .view = divergence.view,
                                    .ticks = divergence.tick,
                                    .cheats = cheats_,
                                    .is_sequel = divergence.is_sequel};
      const auto known = std::ranges::find_if(
          hunt_->candidates,
          [&](const CandidateDivergence& other) { return candidate.is_like(other); });
      const bool plainer = known == hunt_->candidates.end() ||
                           std::tuple(cheats_, divergence.is_sequel, divergence.parts.size(),
                                      divergence.tick + divergence.tick / 2) < known->rank();
      const bool first_on_guide =
          progress_->guide >= 0 && !cheats_ &&
          on_guide_.emplace(candidate.sense, candidate.key, progress_->guide).second;
      if (plainer || first_on_guide) {
        Trail played = executor().trail();
        played.route =
            truncated(played.route, played.route.ticks - (session().tick() - divergence.tick));
        candidate.tape = text_of(played);
        candidate.guide = first_on_guide ? text_of(lane_->guides[progress_->guide]) : "";
        std::ranges::transform(divergence.parts, std::back_inserter(candidate.company),
                               &ItemDivergence::key);
        add_candidate(hunt_->candidates, std::move(candidate));
      }
    }
  }

  bool open(const std::string& opening) override {
    cheats_ = has_cheats({session().setup(), opening});
    return twin_->open(opening, executor().depth() == 0);
  }

  bool replay_step() override { return twin_->step(false); }

  void kept(NodeId node) override { twin_->bookmark(Order::keep, node); }
  void restored(NodeId node) override { twin_->bookmark(Order::restore, node); }
  void dropped(NodeId node) override { twin_->bookmark(Order::drop, node); }

  void begin_episode(NodeId from, bool /*thorough*/) override {
    cheats_ = has_cheats({lane_->setup, executor().tree().root_of(from).opening});
  }

  bool apply(const Event& event) override { return twin_->send(event); }
  bool step() override { return twin_->step(true) && !parted_at_; }
  std::int64_t draw(std::uint32_t turn) override {
    const std::int64_t ticks = twin_->draw(view_for_turn(turn, session()));
    hunt_->draws_natively = hunt_->draws_natively || twin_->has_drawn_natively();
    return ticks;
  }

  /// Past a divergence that the base cannot be brought back from, there is nothing to compare.
  void end_episode(bool /*whole*/) override {
    twin_->settle();
    if (const std::optional<std::int64_t> tick = std::exchange(parted_at_, std::nullopt)) {
      executor().tree().shun(executor().last_node(),
                             executor().depth() - (session().tick() - *tick));
    }
  }

  bool is_done() const override { return twin_->base_is_dead(); }

  const Lane* lane_;
  HuntState* hunt_;
  SliceProgress* progress_;
  std::unique_ptr<Twin> twin_;
  bool cheats_ = false;
  std::optional<std::int64_t> parted_at_;
  std::set<std::tuple<Sense, std::string, std::int64_t>> on_guide_;
};

}  // namespace

void add_candidate(std::vector<CandidateDivergence>& candidates, CandidateDivergence candidate) {
  const auto known = std::ranges::find_if(
      candidates, [&](const CandidateDivergence& other) { return candidate.is_like(other); });
  if (known == candidates.end()) {
    candidates.push_back(std::move(candidate));
    return;
  }
  std::string guide = candidate.guide.size() > known->guide.size() ? candidate.guide : known->guide;
  if (candidate.rank() < known->rank()) {
    *known = std::move(candidate);
  }
  known->guide = std::move(guide);
}

HuntState hunt_slice(const BuildPair& builds, MirrorProcess& mirror, const Lane& lane,
                     HuntState state, std::int64_t until_ticks, SliceProgress& progress) {
  trace_from_now(builds.project, builds.game);
  Session session(builds.project, lane.setup);
  DivergenceObjective objective(session, builds, mirror, lane, state, progress);
  explore_lane(objective, lane, {.until_ticks = until_ticks}, state.lane, progress,
               draw_share_for(builds), builds.change.aim);
  state.refusal = objective.twin().refusal();
  state.lane.deaths += objective.twin().base_is_dead() ? 1 : 0;
  return state;
}

}  // namespace playproof::compare
