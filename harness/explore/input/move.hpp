#pragma once

#include <algorithm>

#include "playproof/search_moves.hpp"

namespace playproof {

/// Calls `send(event)` for the events with which `move` begins. Each must change `input` at once.
template <class Send>
void begin_move(const Move& move, const Input& input, Send send) {
  while (!input.pointers().empty()) {
    send(Event::pointer_up(input.pointers().front().id));
  }
  for (int index = 0; index < axis_count; ++index) {
    const auto axis = static_cast<Axis>(index);
    const auto sets_it = [&](const MoveEvent& timed) {
      return timed.tick == 0 && timed.event.kind == Event::Kind::axis && timed.event.axis == axis;
    };
    if (input.axis(axis) != 0 && std::ranges::none_of(move.events, sets_it)) {
      send(Event::axis_move(axis, 0));
    }
  }
  const Keys kept = move.hold.without(move.press);
  input.held_keys().without(kept).for_each([&](Key key) { send(Event::key_up(key)); });
  joined(move.hold, move.press).without(input.held_keys()).for_each([&](Key key) {
    send(Event::key_down(key));
  });
}

/// Sends a move's events and calls `step(tick)` for each of its ticks, counted from 1, until that
/// returns false or `ticks` have passed. Returns whether they all did.
template <class Send, class Step>
bool play_move(const Move& move, int ticks, const Input& input, Send send, Step step) {
  begin_move(move, input, send);
  auto next = move.events.begin();
  for (int tick = 0; tick < ticks; ++tick) {
    for (; next != move.events.end() && next->tick <= tick; ++next) {
      send(next->event);
    }
    if (!step(tick + 1)) {
      return false;
    }
  }
  return true;
}

}  // namespace playproof
