#include "layers/oracles/corpus.hpp"

#include <set>

#include "playproof/rng.hpp"

#include "layers/oracles/rig.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::oracles {
namespace {

constexpr std::size_t most_corpus_tapes = 400;
/// Each has a process of its own, so a few long ones are better than many.
constexpr std::size_t most_splices = 60;

/// One list for each source, so that each gets its turn.
std::vector<std::vector<std::string>> tapes_by_source(const Project& project,
                                                      std::span<const Lane> lanes,
                                                      std::span<const LaneState> states) {
  std::vector<std::vector<std::string>> sources;
  std::vector<std::string> guides;
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    if (states[i].ticks > 0 && !states[i].explorer.tree.empty()) {
      const Session session(project, lanes[i].setup);
      std::vector<std::string>& rarest = sources.emplace_back();
      for (const Trail& trail :
           rarest_trails(session, states[i], most_corpus_tapes / lanes.size() + 1)) {
        rarest.push_back(text_of(trail));
      }
    }
    std::ranges::transform(states[i].screens, std::back_inserter(sources.emplace_back()),
                           &SeenScreen::tape);
    for (const Trail& guide : lanes[i].guides) {
      guides.push_back(text_of(guide));
    }
  }
  sources.insert(sources.begin(), std::move(guides));
  return sources;
}

void add_splices(std::vector<Trail>& tapes) {
  Rng rng{1};
  const auto count = static_cast<int>(tapes.size());
  for (std::size_t i = 0; count > 0 && i < most_splices; ++i) {
    Trail spliced = tapes[rng.below(count)];
    const Route& other = tapes[rng.below(count)].route;
    const std::int64_t cut = rng.below(static_cast<int>(other.ticks / 2) + 1);
    Route tail{.ticks = other.ticks - cut};
    for (const auto& [tick, event] : other.events) {
      tail.events.insert(tail.events.end(), tick >= cut ? 1 : 0, {tick - cut, event});
    }
    spliced.route = joined(std::move(spliced.route), tail);
    tapes.push_back(std::move(spliced));
  }
}

}  // namespace

Hearing hearing_of(const GamePlan& plan, std::span<const Lane> lanes,
                   std::span<const LaneState> states) {
  Hearing hearing{
      plan.project, plan.game(), {}, 0, std::ranges::none_of(states, &LaneState::is_careful)};
  for (const LaneState& state : states) {
    hearing.ticks += state.ticks;
  }
  const auto [sources, death] =
      ask_worker([&] { return tapes_by_source(plan.project, lanes, states); },
                 plan.project.settings().hang_seconds);
  std::set<std::string_view> seen;
  for (std::size_t rank = 0; rank < most_corpus_tapes; ++rank) {
    for (const std::vector<std::string>& source : sources) {
      if (rank < source.size() && seen.insert(source[rank]).second) {
        heartbeat();
        Trail trail = trail_of(parse_tape(source[rank], "a tape of the campaign"),
                               plan.game().ticks_per_second);
        hearing.tapes.insert(hearing.tapes.end(),
                             is_input_alone(trail) && trail.route.ticks > 0 ? 1 : 0, trail);
      }
    }
  }
  add_splices(hearing.tapes);
  return hearing;
}

}  // namespace playproof::oracles
