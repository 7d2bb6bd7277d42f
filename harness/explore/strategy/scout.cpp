// The scout plays short episodes from the edge of the map, with the moves that have led somewhere
// new, and gives up soon on known ground.
#include <bit>
#include <cmath>

#include "explore/input/move_sampler.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

/// How long an episode goes on with nothing new, at the least. Twice this took a fifth more ticks
/// on platformers with one hero, and fewer where there are several.
constexpr double patience_samples = 7.5;
constexpr double known_weight = 1.5;
/// What a new way of being in a known spot gives back of that.
constexpr double way_patience = 0.3;
constexpr int longest_episode_seconds = 20;

class Scout final : public Strategy {
 public:
  explicit Scout(Explorer& owner)
      : Strategy(owner),
        moves_(owner.inputs(),
               owner.options().hinted ? owner.session().instance().search().moves : nullptr,
               std::max(owner.ticks_per_second() / 30, owner.options().shortest_move_ticks),
               owner.ticks_per_second()) {}

  bool plays_long() const override { return false; }

  void take_turn() override {
    Rng& rng = explorer().rng();
    if (explorer().mapper() == nullptr || explorer().mapper()->map().size() == 0) {
      explorer().begin(explorer().any_start(), true);
      return;
    }
    Mapper& mapper = *explorer().mapper();
    const SpotMap::EntryId entry = mapper.map().choose(rng);
    const double gain = explorer().gain();
    if (explorer().begin(mapper.map()[entry].node, true) &&
        (!mapper.latest().lost || mapper.map()[entry].before == SpotMap::no_entry)) {
      visits_at_outset_ = mapper.latest().sight.visits;
      // Most episodes are short, and a few are long enough to wait for something. Going back must
      // not cost more than the play that follows.
      patience_ = full_patience_ =
          patience_samples * (mapper.map().is_crowded() ? 2 : 1) / std::sqrt(0.01 + rng.next()) +
          static_cast<double>(explorer().executor().restore_ticks()) / mapper.sample_ticks();
      const std::int64_t last_depth =
          explorer().executor().depth() +
          std::int64_t{longest_episode_seconds} * explorer().ticks_per_second();
      while (play_a_move(mapper) && explorer().executor().depth() < last_depth) {
      }
    }
    mapper.map().credit(entry, explorer().gain() - gain);
  }

 private:
  bool play_a_move(Mapper& mapper) {
    const Input& input = explorer().session().input();
    const MoveSampler::Choice choice = moves_.choose(mapper.map().context(), input.held_keys(),
                                                     mapper.map().is_crowded(), explorer().rng());
    const double gain = explorer().gain();
    const bool goes_on = play_move(
        choice.move, choice.ticks, input, [&](const Event& event) { explorer().send(event); },
        [&](int /*tick*/) {
          return explorer().step() && (!explorer().was_sampled() || has_patience(mapper));
        });
    moves_.reward(choice, explorer().gain() - gain);
    return goes_on;
  }

  bool has_patience(const Mapper& mapper) {
    const Mapper::Sample& sample = mapper.latest();
    if (sample.sight.is_new) {
      patience_ = std::max(patience_, full_patience_ * (sample.sight.new_spot ? 1 : way_patience));
    } else {
      // Falling back to ground that is far better known ends an episode soon.
      const auto doublings =
          static_cast<int>(std::bit_width(std::min(sample.sight.visits, 1U << 30U))) -
          static_cast<int>(std::bit_width(visits_at_outset_ + 4));
      patience_ -= 1 + (sample.moved ? known_weight * std::max(doublings, 0) : 0);
    }
    return !sample.lost && !mapper.must_revise() && (patience_ > 0 || sample.in_doubt);
  }

  MoveSampler moves_;
  std::uint32_t visits_at_outset_ = 0;
  double patience_ = 0;
  double full_patience_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> make_scout(Explorer& explorer) {
  return explorer.has_given_cells() && !explorer.options().only ? nullptr
                                                                : std::make_unique<Scout>(explorer);
}

}  // namespace playproof
