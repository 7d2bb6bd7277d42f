// Mutation of stored routes: it plays what once followed a node, but not quite.
#include "explore/input/mutation.hpp"

#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

/// Its floor where play must keep near its guides.
constexpr double near_share = 0.6;

class Mutation final : public Strategy {
 public:
  using Strategy::Strategy;

  Bid bid() const override {
    const Bid usual = Strategy::bid();
    return explorer().options().stays_near ? Bid{near_share, usual.weight} : usual;
  }

  void take_turn() override {
    Rng& rng = explorer().rng();
    Tree& tree = explorer().tree();
    const NodeId end = explorer().any_start();
    const int ticks = any_episode_ticks(explorer());
    // Either the way to a node or the way on from it.
    const bool onward = tree[end].first_child != no_node && rng.chance(0.7);
    const NodeId from = onward ? end : explorer().earlier(end, ticks);
    const Route route = onward ? tree.route_onward(from, ticks) : tree.route_between(from, end);
    if (explorer().begin(from) &&
        explorer().play(varied(route, explorer().session().game().controls, rng))) {
      play_freely(explorer(), std::max<std::int64_t>(ticks - route.ticks, ticks / 8));
    }
  }
};

}  // namespace

std::unique_ptr<Strategy> make_mutation(Explorer& explorer) {
  return std::make_unique<Mutation>(explorer);
}

}  // namespace playproof
