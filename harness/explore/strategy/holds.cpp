// Long holds: one input, kept up for seconds. The first tries are each key alone, from the start.
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

/// While there are first tries to make, it has this share.
constexpr double first_tries_share = 0.25;
constexpr int first_try_ticks = 256;
constexpr int most_holds = 4;

class Holds final : public Strategy {
 public:
  using Strategy::Strategy;

  Bid bid() const override {
    const Bid usual = Strategy::bid();
    return untried_key() ? Bid{first_tries_share, usual.weight} : usual;
  }

  void take_turn() override {
    Rng& rng = explorer().rng();
    if (const std::optional<Key> key = untried_key()) {
      tried_.add(*key);
      if (explorer().begin(explorer().origin())) {
        hold({.hold = *key}, first_try_ticks);
      }
      return;
    }
    bool goes_on = explorer().begin(explorer().any_start());
    for (int left = any_length(rng, 1, most_holds); goes_on && left > 0; --left) {
      const InputModel& inputs = explorer().inputs();
      goes_on = hold(rng.chance(0.5) ? inputs.usual_move(rng) : inputs.any_move(rng),
                     any_episode_ticks(explorer()));
    }
  }

 private:
  std::optional<Key> untried_key() const {
    const std::vector<Key>& keys = explorer().inputs().acting_keys();
    const auto key = std::ranges::find_if(keys, [&](Key each) { return !tried_.has(each); });
    return key == keys.end() || explorer().options().purpose == Purpose::fault
               ? std::nullopt
               : std::optional(*key);
  }

  /// Goes on past `ticks` while that finds anything. Taps are repeated, and all else is kept down.
  bool hold(const Move& move, int ticks) {
    const int rate = explorer().ticks_per_second();
    const bool repeats = move.ticks > 1;
    bool goes_on = explorer().play(move, move.ticks);
    for (int played = move.ticks;
         goes_on &&
         (played < ticks || (played < 4 * ticks && explorer().ticks_without_news() < rate));
         played += move.ticks) {
      goes_on = repeats ? explorer().play(move, move.ticks) : explorer().step();
    }
    return goes_on;
  }

  Keys tried_;
};

}  // namespace

std::unique_ptr<Strategy> make_holds(Explorer& explorer) {
  return std::make_unique<Holds>(explorer);
}

}  // namespace playproof
