#pragma once

#include <vector>

#include "explore/observe/roles.hpp"

namespace playproof {

/// The cells of a game that describes none, guessed from how its fields have behaved.
class GuessedCells {
 public:
  /// It does not change with what the learner sees later.
  GuessedCells(const Instance& instance, const RoleLearner& learner);

  /// Notes the present values. Which way each has gone since stands in for a speed that the game
  /// may not show.
  void set_out();
  void describe(Likeness& like) const;

 private:
  struct Measure {
    Leaf leaf;
    /// 0 for a value that is taken exactly.
    double cell = 0;
    /// It begins a part, rather than sharing that of the measure before.
    bool begins_part = false;
    double at_outset = 0;
  };

  void classify(const Leaf& leaf, const Habit& habit);

  const Instance* instance_;
  /// What seldom changes, such as a room or a key in hand.
  std::vector<Measure> situation_;
  /// What the player moves.
  std::vector<Measure> moving_;
  /// What flickers, such as facing or being on the ground.
  std::vector<Measure> flickering_;
  /// What goes round by itself, such as a lift. Only finer resolutions tell these apart.
  std::vector<Measure> cycling_;
};

}  // namespace playproof
