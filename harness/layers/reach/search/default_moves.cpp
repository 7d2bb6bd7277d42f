#include "layers/reach/search/default_moves.hpp"

#include <cmath>

namespace playproof::reach {
namespace {

/// With more buttons than this, trying them in pairs would swamp the search.
constexpr std::size_t most_paired_buttons = 6;

/// No key, and the first key that the game has for each of two opposite directions.
std::vector<Keys> ways(const Controls& controls, Keys less, Keys more) {
  std::vector<Keys> found{Keys{}};
  for (const Keys direction : {less, more}) {
    const auto key = std::ranges::find_if(controls.keys, [&](Key k) { return direction.has(k); });
    if (key != controls.keys.end()) {
      found.emplace_back(*key);
    }
  }
  return found;
}

/// Each direction, alone and with each button. Further keys for one direction, such as WASD beside
/// the arrows, most likely do the same, so they count as buttons only when `thorough`.
std::vector<Keys> chords_of(const Controls& controls, bool thorough) {
  std::vector<Keys> directions;
  Keys steering_keys;
  for (const Keys across : ways(controls, left_keys, right_keys)) {
    for (const Keys along : ways(controls, up_keys, down_keys)) {
      directions.push_back(joined(across, along));
      steering_keys = joined(steering_keys, directions.back());
    }
  }
  if (!thorough) {
    steering_keys = joined(joined(left_keys, right_keys), joined(up_keys, down_keys));
  }
  std::vector<Key> buttons = controls.keys;
  std::erase_if(buttons, [&](Key key) { return steering_keys.has(key); });

  std::vector<Keys> presses{Keys{}};
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    presses.emplace_back(buttons[i]);
    for (std::size_t j = 0; thorough && buttons.size() <= most_paired_buttons && j < i; ++j) {
      presses.push_back({buttons[i], buttons[j]});
    }
  }
  std::vector<Keys> chords;
  for (const Keys press : presses) {
    for (const Keys direction : directions) {
      chords.push_back(joined(direction, press));
    }
  }
  return chords;
}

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

DefaultMoves::DefaultMoves(const Session& session)
    : game_(&session.game()),
      instance_(&session.instance()),
      usual_chords_(chords_of(game_->controls, false)),
      all_chords_(chords_of(game_->controls, true)) {}

void DefaultMoves::offer(Moves& moves, Keys held) const {
  offer_keys(moves, held);
  // Where there are keys, sticks and pointers are most likely another way to do the same.
  if (moves.fineness() > 0 || game_->controls.keys.empty()) {
    offer_axes(moves);
    offer_pointer(moves);
  }
}

void DefaultMoves::offer_any_but_keys(Moves& moves, Rng& rng) const {
  const Controls& controls = game_->controls;
  Move move = open_ended(moves, {});
  if (!controls.axes.empty() && (!controls.pointer || rng.chance(0.5))) {
    move.press = rng.pick(usual_chords_);
    move.events = {{0, Event::axis_move(rng.pick(controls.axes), rng.chance(0.5) ? 1 : -1)}};
    moves.add(move);
    return;
  }
  const auto& declared = instance_->checks().pointer_targets;
  const std::vector<Vec2> targets = declared ? declared(Moves::window()) : std::vector<Vec2>();
  const auto any_point = [&](double target_share) {
    const Vec2 size = Moves::window().size();
    return !targets.empty() && rng.chance(target_share)
               ? rng.pick(targets)
               : Vec2{std::round(size.x * rng.next()), std::round(size.y * rng.next())};
  };
  const Vec2 from = any_point(0.9);
  move.events = {{0, Event::pointer_down(from)}};
  moves.add(move);
  moves.click(from);
  moves.drag(from, any_point(0.3));
}

Move DefaultMoves::open_ended(const Moves& moves, Keys keys) const {
  const int rate = game_->ticks_per_second;
  return {
      .hold = keys, .ticks = moves.finer(rate / 15), .most_ticks = rate, .least_ticks = rate / 5};
}

void DefaultMoves::offer_keys(Moves& moves, Keys held) const {
  constexpr int longest_wait_seconds = 10;
  for (const Keys chord : moves.fineness() == 0 ? usual_chords_ : all_chords_) {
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

void DefaultMoves::offer_axes(Moves& moves) const {
  for (const Axis axis : game_->controls.axes) {
    for (const double value : {-1.0, 1.0}) {
      Move move = open_ended(moves, {});
      move.events = {{0, Event::axis_move(axis, value)}};
      moves.add(move);
      for (const Key key : game_->controls.keys) {
        move.press = key;
        moves.add(move);
      }
    }
  }
}

void DefaultMoves::offer_pointer(Moves& moves) const {
  if (!game_->controls.pointer) {
    return;
  }
  const int scale = 1 << std::min(moves.fineness(), 3);
  const std::vector<Vec2> grid = grid_points(4 * scale, 3 * scale);
  const auto& declared = instance_->checks().pointer_targets;
  const std::vector<Vec2> targets = declared ? declared(Moves::window()) : grid;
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

}  // namespace playproof::reach
