// Steered by coverage: it goes back to where rare code ran, or a comparison nearly tipped over.
#include "explore/input/mutation.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr int longest_run_up_seconds = 8;
constexpr int most_inputs_nudged = 16;
constexpr double onward_share = 0.35;
constexpr double graft_share = 0.25;
constexpr double nudge_share = 0.5;
constexpr double measured_nudge_share = 0.5;
/// A comparison that missed by more than two to this power is hardly one of ticks.
constexpr std::uint32_t widest_miss_in_ticks = 9;

class Steered final : public Strategy {
 public:
  using Strategy::Strategy;

  void take_turn() override {
    Rng& rng = explorer().rng();
    const std::optional<CoverageMap::Lead> lead = explorer().coverage()->pick(rng);
    if (lead && lead->is_close && rng.chance(nudge_share)) {
      nudge(*lead);
    } else if (lead && !rng.chance(onward_share)) {
      run_up(*lead);
    } else if (explorer().begin(lead ? lead->node : explorer().any_start())) {
      play_freely(explorer(), any_episode_ticks(explorer()));
    }
  }

 private:
  /// Plays the way to a lead again with one of its last inputs a little early or late, which is how
  /// a count of ticks or a distance comes to be exactly some value.
  void nudge(const CoverageMap::Lead& lead) {
    Rng& rng = explorer().rng();
    const Tree& tree = explorer().tree();
    const int rate = explorer().ticks_per_second();
    const Route way =
        tree.route_between(tree.earlier(lead.node, longest_run_up_seconds * rate), lead.node);
    const int inputs = static_cast<int>(way.events.size());
    // If the comparison is of ticks, the input that led to it was off by about as many as it missed
    // by.
    const std::uint32_t width = (lead.hit.way + Hit::distances - 1) % Hit::distances + 1;
    const bool measured = width <= widest_miss_in_ticks && rng.chance(measured_nudge_share);
    const int miss = measured ? 1 << (width - 1) : 0;
    const int index =
        inputs - any_length(rng, 1, std::clamp(inputs, 1, measured ? 2 : most_inputs_nudged));
    const int size =
        measured ? miss + rng.below(miss) : any_length(rng, 1, rng.chance(0.6) ? 3 : rate);
    const int shift = rng.chance(0.5) ? size : -size;
    const std::int64_t first_change =
        index < 0 ? way.ticks : way.events[index].tick + std::min(shift, 0) - 1;
    const NodeId from = tree.earlier(lead.node, way.ticks - first_change);
    Route route = tree.route_between(from, lead.node);
    if (index >= 0) {
      delay_from(route, route.events.size() - (inputs - index), shift);
    }
    route.ticks += any_length(rng, 1, std::max(1, rate / 2));
    const double gain = explorer().gain();
    if (explorer().begin(from) && explorer().play(route) && explorer().gain() > gain) {
      play_freely(explorer(), rate);
    }
  }

  /// A lead's node comes just after its code has run. To run that code another way, play must take
  /// another run-up to it, or take the same run-up in other circumstances.
  void run_up(const CoverageMap::Lead& lead) {
    Rng& rng = explorer().rng();
    const int rate = explorer().ticks_per_second();
    const std::int64_t back = any_length(rng, 1, longest_run_up_seconds * rate);
    const NodeId from = explorer().tree().earlier(lead.node, back);
    const Route way = explorer().tree().route_between(from, lead.node);
    const bool grafts = explorer().coverage()->is_aimed(lead) && rng.chance(graft_share);
    Route route = way;
    if (!grafts) {
      route = rng.chance(0.5) ? varied(way, explorer().session().game().controls, rng)
                              : truncated(way, std::max<std::int64_t>(0, way.ticks - back));
    }
    if (explorer().begin(grafts ? explorer().rare_states().pick(rng) : from) &&
        explorer().play(route)) {
      play_freely(explorer(),
                  way.ticks - route.ticks + any_length(rng, std::max(1, rate / 8), 2 * rate));
    }
  }
};

}  // namespace

std::unique_ptr<Strategy> make_steered(Explorer& explorer) {
  return explorer.coverage() == nullptr ? nullptr : std::make_unique<Steered>(explorer);
}

}  // namespace playproof
