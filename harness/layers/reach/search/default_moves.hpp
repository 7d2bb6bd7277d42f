#pragma once

#include <vector>

#include "playproof/rng.hpp"

#include "core/session.hpp"

namespace playproof::reach {

/// The moves of a game that offers none, made from its Controls.
class DefaultMoves {
 public:
  explicit DefaultMoves(const Session& session);

  void offer(Moves& moves, Keys held) const;
  /// One random move of a stick or the pointer.
  void offer_any_but_keys(Moves& moves, Rng& rng) const;
  const std::vector<Keys>& usual_chords() const { return usual_chords_; }

 private:
  void offer_keys(Moves& moves, Keys held) const;
  void offer_axes(Moves& moves) const;
  void offer_pointer(Moves& moves) const;
  Move open_ended(const Moves& moves, Keys keys) const;

  const Game* game_;
  const Instance* instance_;
  /// The key sets for the first resolution, and for finer ones.
  std::vector<Keys> usual_chords_;
  std::vector<Keys> all_chords_;
};

}  // namespace playproof::reach
