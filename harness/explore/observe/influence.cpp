#include "explore/observe/influence.hpp"

#include <algorithm>
#include <cstring>

#include "playproof/rng.hpp"

#include "platform/workers/worker.hpp"

namespace playproof {
namespace {

constexpr int least_tries = 6;
constexpr double hang_seconds = 5;

class InfluenceTest {
 public:
  InfluenceTest(Session& session, std::span<const Leaf> leaves, std::span<const SavedState> states)
      : session_(&session), leaves_(leaves), states_(states) {}

  bool is_inert(const Leaf& leaf) {
    const auto tries_a_leaf = static_cast<int>(states_.size() / 4);
    int tried = 0;
    for (int draw = 0; draw < 4 * tries_a_leaf && tried < tries_a_leaf; ++draw) {
      const SavedState& own = rng_.pick(states_);
      const std::byte* other = &rng_.pick(states_).bytes[leaf.offset];
      if (leaf.type->item != nullptr ||
          std::memcmp(&own.bytes[leaf.offset], other, leaf.type->size) == 0) {
        continue;
      }
      ++tried;
      SavedState changed = own;
      std::memcpy(&changed.bytes[leaf.offset], other, leaf.type->size);
      const std::uint32_t seed = rng_.next_bits();
      if (values_after(own, leaf, seed) != values_after(changed, leaf, seed)) {
        return false;
      }
    }
    return tried > least_tries;
  }

  std::int64_t ticks() const { return ticks_; }

 private:
  /// Of every leaf but one, after half a second of random keys.
  std::vector<double> values_after(const SavedState& state, const Leaf& left_out,
                                   std::uint32_t seed) {
    Instance& game = session_->instance();
    const std::vector<Key>& keys = session_->game().controls.keys;
    const int rate = session_->game().ticks_per_second;
    game.restore(state);
    Rng rng{seed};
    Input input;
    for (int tick = 0; tick < rate / 2; ++tick, ++ticks_) {
      if (!keys.empty() && (tick == 0 || rng.chance(12.0 / rate))) {
        const Key key = rng.pick(keys);
        input.apply(input.held(key) ? Event::key_up(key) : Event::key_down(key));
      }
      heartbeat();
      game.step(input);
      input.end_tick();
    }
    std::vector<double> values;
    for (const Leaf& leaf : leaves_) {
      values.push_back(&leaf == &left_out ? 0 : leaf.read(game.fields()));
    }
    return values;
  }

  Session* session_;
  std::span<const Leaf> leaves_;
  std::span<const SavedState> states_;
  Rng rng_{1};
  std::int64_t ticks_ = 0;
};

struct Influences {
  std::vector<std::uint8_t> inert;
  std::int64_t ticks = 0;
};
PLAYPROOF_FIELDS(Influences, inert, ticks)

}  // namespace

std::vector<bool> inert_leaves(Session& session, std::span<const Leaf> leaves,
                               std::span<const SavedState> states, std::int64_t& ticks) {
  const auto test_all = [&] {
    InfluenceTest test(session, leaves, states);
    Influences found;
    for (const Leaf& leaf : leaves) {
      found.inert.push_back(test.is_inert(leaf) ? 1 : 0);
    }
    found.ticks = test.ticks();
    return found;
  };
  Influences found = ask_worker(test_all, hang_seconds).answer;
  ticks += found.ticks;
  found.inert.resize(leaves.size());
  return {found.inert.begin(), found.inert.end()};
}

}  // namespace playproof
