#include "explore/run/lane.hpp"

#include "core/sizes.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr std::size_t lane_state_bytes = 192 * megabyte;
constexpr int guide_stride_seconds = 2;

}  // namespace

void explore_lane(Objective& objective, const Lane& lane, const Slice& slice, LaneState& state,
                  SliceProgress& progress, double draw_share, const Aim& aim) {
  const std::uint32_t own_seed = *objective.session().setup().seed;
  progress.ticks = state.ticks;
  // A lane makes its states again in each slice, and must not be the shorter for it.
  Explorer explorer(objective,
                    {.purpose = Purpose::fault,
                     .seed = lane.seed + 0x9E3779B9U * static_cast<std::uint32_t>(state.slices),
                     .until_ticks = slice.until_ticks,
                     .executor = {lane_state_bytes, false, &progress.ticks},
                     .stays_near = lane.stays_near,
                     .lacks_guides = lane.guides.empty(),
                     .draw_share = draw_share,
                     .aim = aim},
                    state.explorer);
  const auto has_time = [&] {
    return !slice.deadline || std::chrono::steady_clock::now() < *slice.deadline;
  };
  if (explorer.coverage() != nullptr && state.explorer.coverage.empty()) {
    // What an untraced program has followed has given no leads.
    state.guides_followed = 0;
  }
  // Guides are free, so that adding a witness never shortens the fuzzing.
  explorer.executor().set_counting(false);
  while (state.guides_followed < std::ssize(lane.guides) && !objective.is_done() && has_time()) {
    progress.guide = state.guides_followed++;
    if (const Trail& guide = lane.guides[progress.guide];
        std::ranges::count(state.fatal_guides, progress.guide) == 0) {
      explorer.follow_guide(
          explorer.tree().add_root({guide.setup.seed.value_or(own_seed), guide.opening}),
          guide.route, guide_stride_seconds * explorer.ticks_per_second());
    }
  }
  progress.guide = -1;
  explorer.executor().set_counting(true);
  while (explorer.has_budget() && has_time()) {
    explorer.take_turn();
  }
  if (CoverageMap* coverage = explorer.coverage()) {
    coverage->observe();
    state.sites = coverage->sites();
  }
  ++state.slices;
  state.ticks = progress.ticks;
  state.states = static_cast<std::int64_t>(explorer.rare_states().size());
  state.visits = explorer.novelty().visits();
  state.explorer = explorer.save();
}

std::vector<Trail> rarest_trails(const Session& session, const LaneState& state, std::size_t most) {
  const Tree tree(state.explorer.tree);
  const Leaves leaves(session.instance().observed().type());
  const Novelty novelty(session.instance(), leaves, state.explorer.novelty);
  std::vector<Trail> trails;
  for (const NodeId end : RareStates(tree, novelty, state.explorer.rare_states).rarest_ends(most)) {
    heartbeat();
    trails.push_back(tree.trail_to(end, session.setup()));
  }
  return trails;
}

}  // namespace playproof
