#pragma once

#include <optional>
#include <string>

#include "core/session.hpp"
#include "explore/corpus/tree.hpp"

namespace playproof {

class Executor;

/// What a layer looks for: a goal, a failure, or a divergence from another build. Every event and
/// step of an exploration goes through it. As it stands it looks for nothing.
class Objective {
 public:
  explicit Objective(Session& session) : session_(&session) {}
  Objective(const Objective&) = delete;
  Objective& operator=(const Objective&) = delete;
  virtual ~Objective() = default;

  Session& session() const { return *session_; }
  void attach(Executor& executor) { executor_ = &executor; }
  /// How often play has met a goal.
  std::int64_t finds() const { return finds_; }
  virtual bool is_done() const { return false; }

  /// Begins the game with the session's seed, and plays an opening. False if that fails.
  virtual bool open(const std::string& opening) {
    opening.empty() ? session_->launch() : session_->start();
    return true;
  }
  /// False if the event changes nothing.
  virtual bool apply(const Event& event) { return session_->send(event); }
  /// One tick, which is judged. False if play may not go on from it.
  virtual bool step() { return replay_step(); }
  /// One tick that has been judged before.
  virtual bool replay_step() {
    session_->step_unchecked();
    return true;
  }
  /// Draws the present state, in the way of this number. Returns how many ticks that was worth.
  virtual std::int64_t draw(std::uint32_t /*turn*/) { return 0; }

  /// A few episodes are `thorough`, and may be given costly checks.
  virtual void begin_episode(NodeId /*from*/, bool /*thorough*/) {}
  virtual bool episode_is_full() const { return false; }
  /// `whole` unless a step ended it.
  virtual void end_episode(bool /*whole*/) {}

  /// The present state is new, and has this node.
  virtual void note_state(NodeId /*node*/) {}
  /// How promising that state is, if there is a way to tell. The measure changes with `guide`.
  virtual std::optional<double> progress() const { return {}; }
  virtual std::size_t guide() const { return 0; }

  // For one that has more than the session to save.
  virtual void kept(NodeId /*node*/) {}
  virtual void restored(NodeId /*node*/) {}
  virtual void dropped(NodeId /*node*/) {}

 protected:
  Executor& executor() const { return *executor_; }
  void count_find() { ++finds_; }

 private:
  Session* session_;
  Executor* executor_ = nullptr;
  std::int64_t finds_ = 0;
};

}  // namespace playproof
