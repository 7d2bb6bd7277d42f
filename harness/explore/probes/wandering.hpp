#pragma once

#include <map>
#include <optional>
#include <vector>

#include "explore/run/explorer.hpp"
#include "explore/run/objective.hpp"
#include "project/project.hpp"

namespace playproof {

/// States that are unlike each other, and the keys that are worth pressing there.
struct Places {
  std::vector<Session::Bookmark> states;
  /// To each.
  std::vector<Route> routes;
  ControlEffects effects;
  /// Of a program, those that earlier trials have found to act in play.
  std::vector<Key> keys;
};

/// One tick. False if the game has failed or quit.
bool steps_on(Session& session);

/// Explores a game's first stage, and looks for nothing.
class Wandering {
 public:
  Wandering(const Project& project, const Game& game, std::span<const Trail> guides,
            std::uint32_t seed);

  Session& session() { return session_; }
  void play_until(std::int64_t ticks);
  Places places();
  void learn(const std::vector<Key>& keys);

 private:
  class Watcher final : public Objective {
   public:
    using Objective::Objective;

    bool replay_step() override { return steps_on(session()); }
    void note_state(NodeId node) override;

    /// By their screen, and by the values that change seldom.
    std::map<std::uint64_t, std::vector<NodeId>> kinds;
    std::span<const FoundProbe> probes;
  };

  Session session_;
  Watcher watcher_;
  Explorer explorer_;
  std::vector<Key> keys_;
};

}  // namespace playproof
