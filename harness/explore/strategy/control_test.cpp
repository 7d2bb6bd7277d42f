// Learns which controls do nothing, and which do the same: it plays one moment with each and
// without.
#include "explore/run/explorer.hpp"

namespace playproof {
namespace {

constexpr double window_seconds = 0.15;
/// Until a control has been seen to act, as during an entrance, the test has this share.
constexpr double eager_share = 0.1;
constexpr std::int64_t eager_ticks = 20'000;
/// Its share halves after this many ticks, and falls on from there.
constexpr double fading_ticks = 200'000;
constexpr int turns_between_full_tests = 16;
constexpr std::size_t most_keys_tested_singly = 48;
constexpr int most_tries_by_halves = 36;
constexpr std::size_t keys_of_any_key = 4;

class ControlTest final : public Strategy {
 public:
  using Strategy::Strategy;

  bool plays_long() const override { return false; }

  Bid bid() const override {
    const std::int64_t ticks = explorer().ticks();
    if (!explorer().inputs().effects().are_known && ticks < eager_ticks) {
      return {eager_share};
    }
    return {Strategy::bid().floor / (1 + static_cast<double>(ticks) / fading_ticks)};
  }

  /// Keys that have never acted are tried together, so that they cost the same however many they
  /// are.
  void take_turn() override {
    InputModel& inputs = explorer().inputs();
    Rng& rng = explorer().rng();
    const bool is_first = explorer().ticks() == 0;
    from_ =
        is_first && !explorer().options().stays_near ? explorer().origin() : explorer().any_start();
    along_ = is_first || inputs.acting_keys().empty() || rng.chance(0.25)
                 ? Keys()
                 : Keys(rng.pick(inputs.acting_keys()));
    const std::uint64_t plain = outcome_of({});
    if (inputs.keys().size() > most_keys_tested_singly) {
      test_by_halves(plain);
      return;
    }
    Move some;
    for (const Key key : inputs.effects().are_known ? inputs.idle_keys() : inputs.keys()) {
      some.press = rng.chance(0.5) ? joined(some.press, key) : some.press;
    }
    if (is_first || ++turns_ % turns_between_full_tests == 0 || inputs.keys().empty() ||
        (!some.press.empty() && outcome_of(some) != plain)) {
      test_each(plain);
    }
  }

 private:
  std::uint64_t outcome_of(Move move) {
    const int ticks = std::max(3, static_cast<int>(window_seconds * explorer().ticks_per_second()));
    move.press = joined(move.press, along_);
    if (explorer().begin(from_)) {
      explorer().play(move, std::max(ticks, move.ticks));
    }
    return hash_of(explorer().session().instance().fields());
  }

  std::uint64_t outcome_of_keys(std::span<const Key> pressed) {
    Move move;
    std::ranges::for_each(pressed, [&](Key key) { move.press.add(key); });
    return outcome_of(move);
  }

  /// Of a whole keyboard: finds those that act among some of its keys, by halving.
  void test_by_halves(std::uint64_t plain) {
    InputModel& inputs = explorer().inputs();
    ControlEffects effects = inputs.effects();
    std::vector<Key> keys;
    std::ranges::copy_if(inputs.keys(), std::back_inserter(keys), [&](Key key) {
      return !effects.acting.has(key) && explorer().rng().chance(0.3);
    });
    std::vector<std::span<const Key>> waiting{keys};
    std::vector<Key> found;
    for (int tries = 0; !waiting.empty() && tries < most_tries_by_halves; ++tries) {
      const std::span<const Key> some = waiting.back();
      waiting.pop_back();
      if (some.empty() || outcome_of_keys(some) == plain) {
        continue;
      }
      if (some.size() == 1) {
        found.push_back(some.front());
      } else {
        waiting.insert(waiting.end(), {some.first(some.size() / 2), some.subspan(some.size() / 2)});
      }
      // "Press any key" says nothing of these.
      if (found.size() == keys_of_any_key && tries < 3 * std::ssize(found)) {
        return;
      }
    }
    if (!found.empty() && explorer().has_budget()) {
      std::ranges::for_each(found, [&](Key key) { effects.acting.add(key); });
      effects.are_known = effects.axes_act = effects.pointer_acts = true;
      inputs.learn(effects);
    }
  }

  void test_each(std::uint64_t plain) {
    InputModel& inputs = explorer().inputs();
    ControlEffects effects = inputs.effects();
    std::vector<std::uint64_t> outcomes;
    for (const bool acting : {true, false}) {
      for (const Key key : inputs.keys()) {
        if (inputs.effects().acting.has(key) != acting) {
          continue;
        }
        const std::uint64_t outcome = outcome_of({.press = key});
        if (!acting && outcome != plain) {
          const bool is_own = std::ranges::count(outcomes, outcome) == 0;
          effects.redundant.remove(key);
          (is_own ? effects.acting : effects.redundant).add(key);
        }
        outcomes.push_back(outcome);
      }
    }
    const auto acts = [&](InputClass kind) {
      if (std::ranges::count(inputs.classes(), kind) == 0) {
        return false;
      }
      return outcome_of({.events = inputs.any_move(kind, explorer().rng()).events}) != plain;
    };
    effects.axes_act = effects.axes_act || acts(InputClass::axes);
    effects.pointer_acts = effects.pointer_acts || acts(InputClass::pointer);
    effects.are_known = !effects.acting.empty() || effects.axes_act || effects.pointer_acts;
    // An episode that the budget cut short says nothing.
    if (explorer().has_budget()) {
      inputs.learn(effects);
    }
  }

  NodeId from_ = no_node;
  /// Pressed in every try, as a key may act only with another.
  Keys along_;
  int turns_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> make_control_test(Explorer& explorer) {
  return std::make_unique<ControlTest>(explorer);
}

}  // namespace playproof
