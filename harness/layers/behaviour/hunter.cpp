#include "layers/behaviour/hunter.hpp"

#include <algorithm>
#include <set>

#include "explore/rover.hpp"
#include "explore/views.hpp"
#include "layers/behaviour/script.hpp"

namespace playproof::behaviour {
namespace {

/// A drawing costs as much as hundreds of steps, so it gets most of the budget only when it may be
/// what has changed.
double look_share_for(const Inquest& inquest) {
  const auto lies_in = [](std::string_view folder) {
    return [folder](const Change::Line& line) {
      return std::ranges::count(fs::path(line.place.file), folder) > 0;
    };
  };
  const std::vector<Change::Line>& lines = inquest.change.lines;
  if (!inquest.game.draws || lines.empty()) {
    return inquest.game.draws ? 0.35 : 0;
  }
  if (std::ranges::all_of(lines, lies_in("sim"))) {
    return 0.1;
  }
  return std::ranges::all_of(lines, lies_in("view")) ? 0.7 : 0.4;
}

class Hunter final : public Rover {
 public:
  Hunter(const Inquest& inquest, MirrorProcess& mirror, const Lane& lane, HuntState& hunt,
         SliceProgress& progress)
      : Rover(inquest.project, lane, hunt.lane, progress, inquest.change.aim,
              look_share_for(inquest)),
        lane_(&lane),
        hunt_(&hunt),
        progress_(&progress),
        twin_(mirror, inquest.before.shape, session(), false,
              [this](const Parting& parting) { note(parting); }) {}

  const Twin& twin() const { return twin_; }

 private:
  void note(const Parting& parting) {
    const bool ends = parting.parts.front().key == ending_key;
    if (ends || (parting.sense == Sense::state && session().game().opaque)) {
      parted_at_ = std::min(parted_at_.value_or(parting.tick), parting.tick);
    }
    for (const Discrepancy& part : parting.parts) {
      Clue clue{.sense = ends ? Sense::state : parting.sense,
                .key = part.key,
                .view = parting.view,
                .ticks = parting.tick,
                .cheats = cheats_};
      const auto known = std::ranges::find_if(
          hunt_->clues, [&](const Clue& other) { return clue.is_like(other); });
      const bool plainer = known == hunt_->clues.end() ||
                           std::tuple(cheats_, parting.parts.size(),
                                      parting.tick + parting.tick / 2) < known->rank();
      const bool first_on_guide = progress_->guide >= 0 && !cheats_ &&
                                  on_guide_.emplace(clue.sense, clue.key, progress_->guide).second;
      if (plainer || first_on_guide) {
        Trail played = trail();
        played.route =
            truncated(played.route, played.route.ticks - (session().tick() - parting.tick));
        clue.tape = text_of(played);
        clue.guide = first_on_guide ? text_of(lane_->guides[progress_->guide]) : "";
        std::ranges::transform(parting.parts, std::back_inserter(clue.company), &Discrepancy::key);
        add_clue(hunt_->clues, std::move(clue));
      }
    }
  }

  bool open(const std::string& opening) override {
    cheats_ = has_cheats({session().setup(), opening});
    return twin_.open(opening, trail().route.ticks == 0);
  }

  void retrace(const Route& route) override {
    follow(
        route, [&](const Event& event) { twin_.send(event); }, [&] { return twin_.step(false); });
  }

  void kept(Archive::Index index) override { twin_.bookmark(Order::keep, index); }
  void restored(Archive::Index index) override { twin_.bookmark(Order::restore, index); }
  void dropped(Archive::Index index) override { twin_.bookmark(Order::drop, index); }

  void begin_episode(Archive::Index moment, bool /*thorough*/) override {
    cheats_ = has_cheats({lane_->setup, archive().opening_of(moment)});
  }

  bool apply(const Event& event) override { return twin_.send(event); }
  bool step() override { return twin_.step(true) && !parted_at_; }
  std::int64_t look(std::uint32_t turn) override {
    const std::int64_t ticks = twin_.look(view_for_turn(turn, session()));
    hunt_->draws_natively = hunt_->draws_natively || twin_.has_drawn_natively();
    return ticks;
  }

  /// Past a parting that the base cannot be brought back from, there is nothing to compare.
  void end_episode(bool /*whole*/) override {
    twin_.settle();
    if (const std::optional<std::int64_t> tick = std::exchange(parted_at_, std::nullopt)) {
      shun_since(session().tick() - *tick);
    }
  }

  bool is_done() const override { return twin_.base_is_dead(); }

  const Lane* lane_;
  HuntState* hunt_;
  SliceProgress* progress_;
  Twin twin_;
  bool cheats_ = false;
  std::optional<std::int64_t> parted_at_;
  std::set<std::tuple<Sense, std::string, std::int64_t>> on_guide_;
};

}  // namespace

void add_clue(std::vector<Clue>& clues, Clue clue) {
  const auto known =
      std::ranges::find_if(clues, [&](const Clue& other) { return clue.is_like(other); });
  if (known == clues.end()) {
    clues.push_back(std::move(clue));
    return;
  }
  std::string guide = clue.guide.size() > known->guide.size() ? clue.guide : known->guide;
  if (clue.rank() < known->rank()) {
    *known = std::move(clue);
  }
  known->guide = std::move(guide);
}

HuntState hunt_slice(const Inquest& inquest, MirrorProcess& mirror, const Lane& lane,
                     HuntState state, std::int64_t until_ticks, SliceProgress& progress) {
  Hunter hunter(inquest, mirror, lane, state, progress);
  hunter.run({.until_ticks = until_ticks});
  state.refusal = hunter.twin().refusal();
  state.lane.deaths += hunter.twin().base_is_dead() ? 1 : 0;
  return state;
}

}  // namespace playproof::behaviour
