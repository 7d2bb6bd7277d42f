#pragma once

#include <deque>
#include <vector>

#include "playproof/input.hpp"

namespace playproof {

/// Hands the window's events to the steps, in order. A release waits for the step after its press,
/// so that even a game that looks only at what is held sees the briefest tap.
class InputQueue {
 public:
  void push(const Event& event);
  std::vector<Event> take_for_step();

 private:
  std::deque<Event> waiting_;
};

}  // namespace playproof
