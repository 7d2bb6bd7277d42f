#include <array>

#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

struct Row {
  std::string_view name;
  std::unique_ptr<Strategy> (*make)(Explorer&);
  /// Floor and weight, for each Purpose.
  Bid for_a_goal;
  Bid for_a_fault;
  /// Nothing if it needs more than a program shows.
  std::optional<Bid> for_a_program;
  /// Once its hero's place is known.
  std::optional<Bid> for_a_mapped_program;
  /// Its least floor where no stored route gets play to the later places.
  double unguided_floor = 0;
};

// With nothing to choose between them, the earlier row has the turn.
constexpr std::array rows{
    Row{"controls", make_control_test, {0.01, 0}, {0.01, 0}, Bid{0.16, 0}, Bid{0.08, 0}},
    Row{"holds", make_holds, {0.03, 0.05}, {0.02, 0.1}, Bid{0.1, 0.5}, Bid{0.05, 0.2}},
    Row{"scout", make_scout, {0.3, 1}, {0.03, 0.1}, {}, Bid{0.35, 1}, 0.3},
    Row{"monkey", make_monkey, {0.02, 0.02}, {0.2, 1}, Bid{0.15, 1}, Bid{0.1, 0.5}},
    Row{"next-round", make_next_round, {}, {0.08, 0.2}},
    Row{"steered", make_steered, {}, {0.3, 1.5}, Bid{0.1, 0.5}, Bid{0.1, 0.5}},
    Row{"mutation", make_mutation, {0.01, 0.02}, {0.08, 0.25}, Bid{0.02, 0.1}, Bid{0.02, 0.05}},
    Row{"random", make_random, {0.02, 0.03}, {0.06, 0.1}, Bid{0.03, 0.1}, Bid{0.02, 0.03}},
    Row{"go-explore", make_go_explore, {0.02, 0.05}, {0.01, 0.02}, {}, Bid{0.02, 0.05}},
    Row{"menus", make_menus, {}, {}, Bid{0.3, 1}, Bid{0.12, 0.5}},
};

}  // namespace

std::vector<std::unique_ptr<Strategy>> make_strategies(Explorer& explorer) {
  const ExplorerOptions& options = explorer.options();
  const bool is_program = explorer.session().game().is_program;
  std::vector<std::unique_ptr<Strategy>> strategies;
  const bool is_mapped =
      is_program && explorer.has_probed_program() && explorer.leaves().main().front().path == "x";
  for (const Row& row : rows) {
    const std::optional<Bid>& own = is_mapped ? row.for_a_mapped_program : row.for_a_program;
    const bool is_wanted =
        (!is_program || own) && (!options.only || std::ranges::count(*options.only, row.name) > 0);
    if (std::unique_ptr<Strategy> strategy = is_wanted ? row.make(explorer) : nullptr) {
      Bid bid = options.purpose == Purpose::goal ? row.for_a_goal : row.for_a_fault;
      bid.floor = std::max(bid.floor, options.lacks_guides ? row.unguided_floor : 0);
      strategy->set_usual_bid(is_program ? *own : bid);
      strategies.push_back(std::move(strategy));
    }
  }
  return strategies;
}

int any_episode_ticks(Explorer& explorer) {
  constexpr std::int64_t growth = 64;
  const std::int64_t rate = explorer.ticks_per_second();
  const std::int64_t longest = explorer.options().purpose == Purpose::fault
                                   ? 16 * rate
                                   : std::clamp(explorer.ticks() / growth, 2 * rate, 120 * rate);
  // Going back must not cost more than the play that follows.
  return static_cast<int>(explorer.executor().restore_ticks()) +
         any_length(explorer.rng(), static_cast<int>((rate + 1) / 2), static_cast<int>(longest));
}

}  // namespace playproof
