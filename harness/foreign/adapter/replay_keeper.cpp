#include <algorithm>

#include "keeper.hpp"

namespace playproof::detail {
namespace {

/// Some steps with one input, or a cheat.
struct Act {
  Input input;
  std::int64_t ticks = 0;
  std::function<void()> change;
};

/// What has been played since an earlier history, or since `init`.
struct History {
  History(std::shared_ptr<const History> earlier, std::uint32_t first_seed, std::vector<Act> since,
          std::shared_ptr<std::size_t> total)
      : before(std::move(earlier)),
        seed(first_seed),
        acts(std::move(since)),
        total_bytes(std::move(total)) {
    *total_bytes += bytes();
  }
  History(const History&) = delete;
  History& operator=(const History&) = delete;
  /// A long chain must not be freed by recursion.
  ~History() {
    *total_bytes -= bytes();
    while (before.use_count() == 1) {
      before = std::exchange(before->before, nullptr);
    }
  }

  std::size_t bytes() const { return sizeof(History) + acts.capacity() * sizeof(Act); }

  mutable std::shared_ptr<const History> before;
  std::uint32_t seed;
  std::vector<Act> acts;
  std::shared_ptr<std::size_t> total_bytes;
};

class ReplayKeeper final : public Keeper {
 public:
  /// `player` is asked for no state.
  explicit ReplayKeeper(std::unique_ptr<Keeper> player)
      : Keeper({}, player->way()), player_(std::move(player)) {}

  void move_in() override {
    forget();
    player_->move_in();
  }
  void move_out() override { player_->move_out(); }

  void init(std::uint32_t seed) override {
    forget();
    seed_ = seed;
    player_->init_for_replay(seed);
  }

  bool step(const Input& input) override {
    if (since_.empty() || since_.back().change || !since_.back().input.events().empty() ||
        !input.events().empty()) {
      since_.push_back({input});
    }
    ++since_.back().ticks;
    return player_->step(input);
  }

  void cheat(const std::function<void()>& change) override {
    player_->cheat(change);
    since_.push_back({.change = change});
  }

  std::size_t saved_size() const override { return 0; }
  std::size_t shared_bytes() const override { return *total_bytes_; }
  std::int64_t rewinding_ticks() const override { return rewinding_ticks_; }

  void keep(SavedState& state) override {
    if (!last_ || !since_.empty()) {
      last_ = std::make_shared<History>(last_, seed_, std::exchange(since_, {}), total_bytes_);
    }
    state.shared = last_;
  }

  void restore(const SavedState& state) override {
    auto wanted = std::static_pointer_cast<const History>(state.shared);
    std::vector<const History*> to_play;
    const History* at = wanted.get();
    for (; at != nullptr && (at != last_.get() || !since_.empty()); at = at->before.get()) {
      to_play.push_back(at);
    }
    if (at == nullptr) {
      init(wanted->seed);
    }
    forget();
    std::for_each(to_play.rbegin(), to_play.rend(), [this](const History* part) { play(*part); });
    last_ = std::move(wanted);
  }

 private:
  void forget() {
    last_.reset();
    since_.clear();
  }

  void play(const History& part) {
    for (const Act& act : part.acts) {
      if (act.change) {
        player_->cheat(act.change);
      }
      rewinding_ticks_ += act.ticks;
      for (std::int64_t tick = 0; tick < act.ticks; ++tick) {
        player_->step(act.input);
        if (game_memory != nullptr) {
          game_memory->beat();
        }
      }
    }
  }

  std::unique_ptr<Keeper> player_;
  std::uint32_t seed_ = 0;
  std::int64_t rewinding_ticks_ = 0;
  std::shared_ptr<const History> last_;
  std::vector<Act> since_;
  std::shared_ptr<std::size_t> total_bytes_ = std::make_shared<std::size_t>();
};

}  // namespace

std::unique_ptr<Keeper> replay_keeper(ForeignCalls calls) {
  return std::make_unique<ReplayKeeper>(saving_keeper(std::move(calls)));
}

std::unique_ptr<Keeper> replay_keeper_over(std::unique_ptr<Keeper> snapshots) {
  return std::make_unique<ReplayKeeper>(std::move(snapshots));
}

}  // namespace playproof::detail
