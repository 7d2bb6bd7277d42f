#pragma once

#include <optional>

#include "layers/reach/search/default_likeness.hpp"
#include "layers/reach/search/default_moves.hpp"

namespace playproof::reach {

/// A game's hints, with a default in place of each that it does not give.
class Hints {
 public:
  /// Unless `given`, all are defaults. May play the session, to learn what its fields are like.
  Hints(Session& session, bool given)
      : given_(given ? &session.instance().search() : &none_), moves_(session) {
    if (!given_->alike) {
      likeness_.emplace(session, moves_);
    }
  }

  bool are_given() const { return given_ != &none_; }

  /// Notes that moves begin from the present state.
  void set_out() {
    if (likeness_) {
      likeness_->set_out();
    }
  }

  void describe(Likeness& like) const {
    if (likeness_) {
      likeness_->describe(like);
    } else {
      given_->alike(like);
    }
  }

  void offer(Moves& moves, Keys held) const {
    if (given_->moves) {
      given_->moves(moves);
    } else {
      moves_.offer(moves, held);
    }
  }

  /// Guessed cells deserve less trust than a game's own.
  int refinements() const { return std::max(given_->refinements, likeness_ ? 2 : 1); }

 private:
  BoundSearch none_;
  const BoundSearch* given_;
  DefaultMoves moves_;
  std::optional<DefaultLikeness> likeness_;
};

}  // namespace playproof::reach
