#pragma once

#include <functional>
#include <memory>

#include "playproof/detail/game_memory.hpp"
#include "playproof/foreign.hpp"

namespace playproof::detail {

/// What one copy of a foreign game does to the game's globals.
struct ForeignCalls {
  const ForeignGame* game = nullptr;
  /// Opens its stage.
  std::function<void()> set_up;
  std::function<void(std::uint32_t seed)> init;
};

/// While this lives, the system calls of a game that has a heap of its own are watched.
class CallScope {
 public:
  explicit CallScope(Running way)
      : ends_watch_(way == Running::game_with_own_heap && !game_memory->watch_calls(true)) {}
  CallScope(const CallScope&) = delete;
  CallScope& operator=(const CallScope&) = delete;
  ~CallScope() {
    if (ends_watch_) {
      game_memory->watch_calls(false);
    }
  }

 private:
  bool ends_watch_;
};

/// Runs one copy of a foreign game in such a way that it can go back to earlier states.
class Keeper {
 public:
  explicit Keeper(ForeignCalls calls, Running way) : calls_(std::move(calls)), way_(way) {}
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  virtual ~Keeper() = default;

  /// Between these two, the globals are this copy's.
  virtual void move_in() { run(calls_.set_up); }
  virtual void move_out() {}

  virtual void init(std::uint32_t seed) {
    run([&] { calls_.init(seed); });
  }
  /// The same, for a game that will be played again instead of being restored.
  virtual void init_for_replay(std::uint32_t seed);
  /// False if the game has called `exit(0)`. It must then be begun again.
  virtual bool step(const Input& input);
  virtual void cheat(const std::function<void()>& change) { run(change); }

  // As for Instance.
  virtual std::size_t saved_size() const = 0;
  virtual void keep(SavedState& state) = 0;
  virtual void restore(const SavedState& state) = 0;
  virtual std::size_t shared_bytes() const { return 0; }

  // As for Rewinding.
  virtual std::size_t beginning_bytes() const { return 0; }
  virtual std::int64_t rewinding_ticks() const { return 0; }

  Running way() const { return way_; }

  template <class Code>
  void run(const Code& code) const {
    const CallScope watched(way_);
    const RunningScope scope(way_);
    try {
      code();
    } catch (const std::exception&) {
      rethrow_for_harness();
    }
  }

 protected:
  const ForeignCalls& calls() const { return calls_; }

 private:
  /// An exception on the game's heap would not outlive the next restore.
  [[noreturn]] void rethrow_for_harness() const;

  ForeignCalls calls_;
  Running way_;
};

/// By the game's own `save` and `load`.
std::unique_ptr<Keeper> saving_keeper(ForeignCalls calls);
/// By images of `game_memory`.
std::unique_ptr<Keeper> memory_keeper(ForeignCalls calls);
/// By playing again from `init`.
std::unique_ptr<Keeper> replay_keeper(ForeignCalls calls);
/// The same, with the memory put back as `snapshots` does before each `init`. It has moved in.
std::unique_ptr<Keeper> replay_keeper_over(std::unique_ptr<Keeper> snapshots);

}  // namespace playproof::detail
