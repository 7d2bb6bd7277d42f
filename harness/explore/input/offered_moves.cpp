// The moves that an exhaustive search tries from every state of a game that offers none.
#include "explore/input/input_model.hpp"

namespace playproof {
namespace {

/// With more buttons than this, trying them in pairs would swamp the search.
constexpr std::size_t most_paired_buttons = 6;

std::vector<Vec2> grid_points(int columns, int rows) {
  const Vec2 size = Moves::window().size();
  std::vector<Vec2> points;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      points.push_back({size.x * (column + 0.5) / columns, size.y * (row + 0.5) / rows});
    }
  }
  return points;
}

}  // namespace

/// Each direction that acts, alone and with each button. Keys that have never acted may yet do so
/// somewhere, and are pressed all at once; but those for opposite ways would cancel, so go alone.
std::vector<Keys> InputModel::chords(bool thorough) const {
  constexpr Keys any_way = joined(joined(left_keys, right_keys), joined(up_keys, down_keys));
  Keys idle;
  std::ranges::for_each(idle_keys_, [&](Key key) { idle.add(key); });
  std::vector<Keys> presses{Keys{}};
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    presses.emplace_back(buttons_[i]);
    for (std::size_t j = 0; thorough && buttons_.size() <= most_paired_buttons && j < i; ++j) {
      presses.push_back({buttons_[i], buttons_[j]});
    }
  }
  if (!idle.without(any_way).empty()) {
    presses.push_back(idle.without(any_way));
  }
  std::vector<Keys> all;
  for (const Keys press : presses) {
    for (const Keys direction : directions_) {
      if (!direction.overlaps(idle)) {
        all.push_back(joined(direction, press));
      }
    }
  }
  for (const Key key : idle_keys_) {
    if (any_way.has(key) && (thorough || steering_.has(key))) {
      all.emplace_back(key);
    }
  }
  return all;
}

void InputModel::offer(Moves& moves, Keys held) const {
  offer_keys(moves, held);
  // Where keys steer, sticks and pointers are most likely another way to do the same.
  if (moves.fineness() > 0 || directions_.size() == 1) {
    offer_axes(moves);
  }
  if (moves.fineness() > 0 || keys_.empty()) {
    offer_pointer(moves);
  }
}

Move InputModel::open_ended(const Moves& moves, Keys keys) const {
  const int rate = game_->ticks_per_second;
  return {
      .hold = keys, .ticks = moves.finer(rate / 15), .most_ticks = rate, .least_ticks = rate / 5};
}

void InputModel::offer_keys(Moves& moves, Keys held) const {
  constexpr int longest_wait_seconds = 10;
  for (const Keys chord : chords_[moves.fineness() == 0 ? 0 : 1]) {
    Move move = open_ended(moves, chord);
    if (chord.empty() && moves.fineness() > 0) {
      move.most_ticks *= longest_wait_seconds;
    }
    moves.add(move);
    if (chord.overlaps(held)) {
      move.press = chord;
      moves.add(move);
    }
    // What the fields do not show, such as speed or charge, builds up only in an unbroken hold.
    if (moves.fineness() > 0 && chord == held) {
      moves.hold_for(chord, std::max(1, game_->ticks_per_second / 2));
    }
  }
}

/// Eight ways at full tilt, with each button; and from the second resolution on, at half tilt.
void InputModel::offer_axes(Moves& moves) const {
  for (const std::pair<Axis, Axis>& stick : sticks_) {
    const int ways = stick.first == stick.second ? 2 : 8;
    for (int way = 0; way < ways; ++way) {
      const double turns = static_cast<double>(way) / ways;
      Move move = open_ended(moves, {});
      if (moves.fineness() > 0) {
        move.events = stick_events(stick, turns, 0.5);
        moves.add(move);
      }
      move.events = stick_events(stick, turns, 1);
      moves.add(move);
      for (const Key key : buttons_) {
        move.press = key;
        moves.add(move);
      }
    }
  }
}

void InputModel::offer_pointer(Moves& moves) const {
  if (!game_->controls.pointer) {
    return;
  }
  const int scale = 1 << std::min(moves.fineness(), 3);
  const std::vector<Vec2> grid = grid_points(4 * scale, 3 * scale);
  const bool declared = instance_->checks().pointer_targets != nullptr;
  const std::vector<Vec2> targets = declared ? pointer_targets() : grid;
  for (const Vec2 target : targets) {
    moves.click(target);
    Move press = open_ended(moves, {});
    press.events = {{0, Event::pointer_down(target)}};
    moves.add(press);
    if (declared) {
      for (const auto* ends : {&targets, &grid}) {
        std::ranges::for_each(*ends, [&](Vec2 end) { moves.drag(target, end); });
      }
    }
  }
}

}  // namespace playproof
