#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "playproof/input.hpp"

namespace playproof {

/// An event that comes just before a move's step number `tick`, counted from 0.
struct MoveEvent {
  int tick = 0;
  Event event;

  friend bool operator==(const MoveEvent&, const MoveEvent&) = default;
};

/// A short stretch of input. It begins by letting go of every pointer and axis, and of every key
/// that it does not name.
struct Move {
  /// Down throughout. One that the move before left down stays down, with no new press.
  Keys hold;
  /// Down throughout, and pressed afresh even if it was down.
  Keys press;
  /// How many steps it takes; at least 1.
  int ticks = 1;
  /// If more than `ticks`, the move goes on, `ticks` steps at a time, until the state has left its
  /// cell or this many steps have passed. A slow walker would otherwise never get anywhere.
  int most_ticks = 0;
  /// Such a move does not stop in a cell that is already known before this many steps. Turning
  /// round takes time, and the drift the wrong way must not be taken for the move's result.
  int least_ticks = 0;
  /// Such a move does not stop in a `fleeting` cell, though it keeps those that are new. A jump is
  /// then followed to its landing, whichever other jumps have crossed its path.
  bool follows_through = false;
  /// If not 0, how many steps it goes on at a time after the first `ticks`.
  int further_ticks = 0;
  /// In order of time, and all before `ticks`. Pointers are in a window of the default size.
  std::vector<MoveEvent> events;

  friend bool operator==(const Move&, const Move&) = default;
};

/// The keys that are in either set.
constexpr Keys joined(Keys first, Keys second) {
  second.for_each([&](Key key) { first.add(key); });
  return first;
}

/// Collects the moves worth trying from one state. Offer whatever a player might sensibly do
/// there, never a route: what is left out cannot be found, and may make `exhausted` false.
class Moves {
 public:
  explicit Moves(int fineness) : fineness_(fineness) {}

  /// 0 at first, and one more at each finer resolution, where more moves may be offered.
  int fineness() const { return fineness_; }
  /// `ticks`, halved for each finer resolution.
  int finer(int ticks) const { return std::max(1, ticks >> fineness_); }
  /// The window that searches play in.
  static constexpr Window window() { return {}; }

  void add(Move move) { all_.push_back(std::move(move)); }

  /// Holds `keys`, which may be none, until the state leaves its cell.
  void hold(Keys keys) {
    add({.hold = keys, .ticks = finer(4), .most_ticks = 120, .least_ticks = 16});
  }
  /// Holds `keys` for exactly `ticks`.
  void hold_for(Keys keys, int ticks) { add({.hold = keys, .ticks = ticks}); }
  /// Presses `keys` afresh, with `held` down as well, for exactly `ticks`.
  void press(Keys keys, Keys held = {}, int ticks = 1) {
    add({.hold = held, .press = keys, .ticks = ticks});
  }

  /// Presses the mouse at `from`, moves it to `to` on the next step, and lets go on the third.
  void drag(Vec2 from, Vec2 to) {
    add({.ticks = 3,
         .events = {{0, Event::pointer_down(from)},
                    {1, Event::pointer_move(to)},
                    {2, Event::pointer_up()}}});
  }
  void click(Vec2 at) {
    add({.ticks = 2, .events = {{0, Event::pointer_down(at)}, {1, Event::pointer_up()}}});
  }

  // For the harness.
  std::span<const Move> all() const { return all_; }
  void clear() { all_.clear(); }

 private:
  int fineness_;
  std::vector<Move> all_;
};

}  // namespace playproof
