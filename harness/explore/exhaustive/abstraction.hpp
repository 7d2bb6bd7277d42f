#pragma once

#include <optional>

#include "explore/observe/guessed_cells.hpp"
#include "explore/run/explorer.hpp"

namespace playproof {

/// The cells and moves of an exhaustive search: the game's hints, and in place of each that it does
/// not give, what an explorer has learnt so far. It outlives that explorer.
class Abstraction {
 public:
  /// Unless the game gives cells, the explorer must have a mapper.
  explicit Abstraction(Explorer& explorer)
      : hints_(&explorer.session().instance().search()),
        gives_moves_(explorer.options().hinted && hints_->moves),
        inputs_(explorer.inputs()) {
    if (!explorer.has_given_cells()) {
      guessed_.emplace(explorer.session().instance(), explorer.mapper()->roles());
    }
  }

  bool gives_cells() const { return !guessed_; }
  bool gives_moves() const { return gives_moves_; }
  const InputModel& inputs() const { return inputs_; }

  /// Notes that moves begin from the present state.
  void set_out() {
    if (guessed_) {
      guessed_->set_out();
    }
  }

  Likeness likeness(int fineness) const {
    Likeness like(fineness);
    guessed_ ? guessed_->describe(like) : hints_->alike(like);
    return like;
  }

  void offer(Moves& moves, Keys held) const {
    gives_moves_ ? hints_->moves(moves) : inputs_.offer(moves, held);
  }

  /// Guessed cells deserve less trust than a game's own.
  int refinements() const { return std::max(hints_->refinements, guessed_ ? 2 : 1); }

 private:
  const BoundSearch* hints_;
  bool gives_moves_;
  InputModel inputs_;
  std::optional<GuessedCells> guessed_;
};

}  // namespace playproof
