#pragma once

#include "explore/corpus/state_store.hpp"
#include "explore/input/move.hpp"
#include "explore/run/objective.hpp"
#include "platform/workers/worker.hpp"

namespace playproof {

namespace detail {
class Rewinding;
}  // namespace detail

/// Plays a session, and always knows the way to where it is: a node of the tree, and the input
/// since. A worker that dies meanwhile leaves that as its tape.
///
/// It counts work in ticks, and never in time: a step is one, and going back costs what the game
/// must copy or replay.
class Executor {
 public:
  struct Options {
    /// What the saved states of shared nodes may take. The others are made again from the tree.
    std::size_t state_bytes = 0;
    /// Whether to count the steps that make a missing state again.
    bool counts_replays = true;
    /// Where to count, if not within. In shared memory it outlives a crash.
    std::int64_t* ticks = nullptr;
  };

  Executor(Objective& objective, Tree& tree, const Options& options);
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;

  Session& session() const { return *session_; }
  Tree& tree() const { return *tree_; }
  StateStore& states() { return states_; }

  std::int64_t ticks() const { return *ticks_; }
  void count_ticks(std::int64_t ticks) { *ticks_ += ticks * rate_; }
  /// Work that is not counted is free.
  void set_counting(bool counts) { rate_ = counts ? 1 : 0; }
  /// What the latest `go_to` cost.
  std::int64_t restore_ticks() const { return restore_ticks_; }

  /// False if its root's opening fails.
  bool go_to(NodeId node);
  /// Goes there only to read the fields. A program keeps those with its state, so that is free.
  bool look_at(NodeId node);
  void send(const Event& event) {
    if (objective_->apply(event)) {
      since_.add(event);
    }
  }
  /// As for Objective.
  bool step() {
    ++since_.ticks;
    *ticks_ += rate_;
    return objective_->step();
  }
  /// Plays on with input that is not to be judged.
  void replay(const Route& route);

  /// The node of the present state, which is added if play has gone on from the last one.
  NodeId node();
  /// The same, with its state saved.
  NodeId keep();
  /// The same, for any strategy to set out from.
  NodeId share();
  /// Gives up a node's state, unless it is shared.
  void release(NodeId node);

  NodeId last_node() const { return at_; }
  const Route& since() const { return since_; }
  std::int64_t depth() const { return at_depth_ + since_.ticks; }
  /// All that has been played since the opening.
  Route route() const;
  Trail trail() const;
  std::size_t bytes() const { return tree_->bytes() + states_.bytes(); }

 private:
  bool is_at_hand(NodeId node) const { return node == origin_node_ || states_.has(node); }
  bool restore(NodeId node);
  void replay_into(NodeId node);
  void save_shared(NodeId node);
  void thin_out(NodeId stride);

  Objective* objective_;
  Session* session_;
  Tree* tree_;
  Options options_;
  const detail::Rewinding* foreign_;
  StateStore states_;
  /// The shared nodes that have a state.
  std::vector<NodeId> saved_;
  std::int64_t own_ticks_ = 0;
  std::int64_t* ticks_;
  std::int64_t rate_ = 1;
  std::int64_t restore_ticks_ = 0;

  /// The state that was last gone to. Many moves are tried from each.
  NodeId origin_node_ = no_node;
  Session::Bookmark origin_;
  NodeId at_ = no_node;
  std::int64_t at_depth_ = 0;
  Route since_;
  CrashTape crash_tape_;
};

}  // namespace playproof
