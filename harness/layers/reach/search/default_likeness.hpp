#pragma once

#include <vector>

#include "layers/reach/search/default_moves.hpp"
#include "layers/reach/search/field_habits.hpp"

namespace playproof::reach {

/// The cells of a game that describes none, guessed from how its fields behave in random play.
class DefaultLikeness {
 public:
  DefaultLikeness(Session& session, const DefaultMoves& moves);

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

  void classify(const Leaf& leaf, const Habit& habit, int ticks_per_second);

  const Instance* instance_;
  /// What seldom changes, such as a room or a key in hand.
  std::vector<Measure> situation_;
  /// What the player moves.
  std::vector<Measure> moving_;
  /// What flickers, such as facing or being on the ground.
  std::vector<Measure> flickering_;
  /// What goes round by itself, such as a lift. Only finer resolutions look at these.
  std::vector<Measure> cycling_;
};

}  // namespace playproof::reach
