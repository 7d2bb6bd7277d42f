#include "explore/input/input_model.hpp"

#include <cmath>
#include <numbers>

#include "playproof/math.hpp"

#include "explore/input/lengths.hpp"

namespace playproof {
namespace {

constexpr Keys direction_keys = joined(joined(left_keys, right_keys), joined(up_keys, down_keys));
constexpr double idle_key_share = 0.2;
constexpr int most_chord_keys = 5;

/// No key, and the first key that the game has for each of two opposite directions.
std::vector<Keys> ways(const Controls& controls, Keys less, Keys more) {
  constexpr Keys arrows{Key::left, Key::right, Key::up, Key::down};
  std::vector<Keys> found{Keys{}};
  for (const Keys direction : {less, more}) {
    for (const Keys wanted : {direction.without(direction.without(arrows)), direction}) {
      const auto key = std::ranges::find_if(controls.keys, [&](Key k) { return wanted.has(k); });
      if (key != controls.keys.end()) {
        found.emplace_back(*key);
        break;
      }
    }
  }
  return found;
}

std::vector<std::pair<Axis, Axis>> sticks_of(const std::vector<Axis>& axes) {
  const auto has = [&](Axis axis) { return std::ranges::count(axes, axis) > 0; };
  std::vector<std::pair<Axis, Axis>> sticks;
  std::vector<Axis> singles = axes;
  for (const auto& stick :
       {std::pair(Axis::left_x, Axis::left_y), {Axis::right_x, Axis::right_y}}) {
    if (has(stick.first) && has(stick.second)) {
      sticks.push_back(stick);
      std::erase(singles, stick.first);
      std::erase(singles, stick.second);
    }
  }
  std::ranges::for_each(singles, [&](Axis axis) { sticks.emplace_back(axis, axis); });
  return sticks;
}

}  // namespace

/// A pad's gate may be square, so a full tilt is one at which some axis is at its end.
std::vector<MoveEvent> stick_events(std::pair<Axis, Axis> stick, double turns, double tilt) {
  const double x = playproof::cos(2 * std::numbers::pi * turns);
  const double y = stick.first == stick.second ? 0 : playproof::sin(2 * std::numbers::pi * turns);
  const double scale = tilt / std::max({std::abs(x), std::abs(y), 1e-9});
  const auto rounded = [&](double value) { return std::round(100 * scale * value) / 100 + 0.0; };
  std::vector<MoveEvent> events{{0, Event::axis_move(stick.first, rounded(x))}};
  if (stick.first != stick.second) {
    events.push_back({0, Event::axis_move(stick.second, rounded(y))});
  }
  return events;
}

InputModel::InputModel(const Session& session, const ControlEffects& effects)
    : game_(&session.game()),
      instance_(&session.instance()),
      classes_{InputClass::rest},
      keys_(game_->controls.keys),
      sticks_(sticks_of(game_->controls.axes)) {
  const Controls& controls = game_->controls;
  for (const Keys across : ways(controls, left_keys, right_keys)) {
    for (const Keys along : ways(controls, up_keys, down_keys)) {
      directions_.push_back(joined(across, along));
      steering_ = joined(steering_, directions_.back());
    }
  }
  std::ranges::stable_partition(keys_, [&](Key key) { return steering_.has(key); });
  if (!keys_.empty()) {
    classes_.insert(classes_.end(), {InputClass::key, InputClass::chord, InputClass::tapping});
  }
  if (!sticks_.empty()) {
    classes_.push_back(InputClass::axes);
  }
  if (controls.pointer) {
    classes_.push_back(InputClass::pointer);
  }
  ControlEffects known = effects;
  for (const Key key : instance_->search().acting_keys) {
    known.acting.add(key);
    known.are_known = known.axes_act = known.pointer_acts = true;
  }
  learn(known);
}

void InputModel::learn(const ControlEffects& effects) {
  effects_ = effects;
  buttons_.clear();
  acting_keys_.clear();
  idle_keys_.clear();
  for (const Key key : keys_) {
    const bool acts = effects.are_known ? effects.acting.has(key)
                                        : steering_.has(key) || !direction_keys.has(key);
    if (acts) {
      acting_keys_.push_back(key);
    }
    if (acts && !steering_.has(key) && (!game_->is_program || key != Key::escape)) {
      buttons_.push_back(key);
    } else if (!acts && !effects.redundant.has(key)) {
      idle_keys_.push_back(key);
    }
  }
  chords_ = {chords(false), chords(true)};
}

Keys InputModel::some_idle_keys(Rng& rng) const {
  Keys some;
  for (const Key key : idle_keys_) {
    // Of a whole keyboard, one would quit or pause.
    if (!game_->is_program && !direction_keys.has(key) && rng.chance(idle_key_share)) {
      some.add(key);
    }
  }
  return some;
}

Key InputModel::any_key(Rng& rng) const {
  return rng.pick(acting_keys_.empty() || rng.chance(0.1) ? keys_ : acting_keys_);
}

Keys InputModel::any_chord(Rng& rng) const {
  Keys chord = some_idle_keys(rng);
  for (int count = any_length(rng, 2, most_chord_keys); count > 0; --count) {
    chord.add(rng.chance(0.7) ? any_key(rng) : rng.pick(keys_));
  }
  return chord;
}

Move InputModel::any_tapping(Rng& rng) const {
  const int rate = game_->ticks_per_second;
  const int half_period = any_length(rng, 1, std::max(1, rate / 10));
  const Key first = rng.chance(0.5) ? any_key(rng) : rng.pick(keys_);
  const std::array tapped{first, rng.chance(0.25) ? any_key(rng) : first};
  Move move{.hold = (rng.chance(0.5) ? Keys(any_key(rng)) : Keys()).without({first, tapped[1]}),
            .ticks = 0};
  for (int taps = 2 * any_length(rng, 1, std::max(1, rate / (2 * half_period))); taps > 0; --taps) {
    move.events.push_back({move.ticks, Event::key_down(tapped[taps % 2])});
    move.events.push_back({move.ticks + half_period, Event::key_up(tapped[taps % 2])});
    move.ticks += 2 * half_period;
  }
  return move;
}

Move InputModel::any_axes(Rng& rng) const {
  Move move;
  const auto surely = static_cast<std::size_t>(rng.below(static_cast<int>(sticks_.size())));
  for (std::size_t i = 0; i < sticks_.size(); ++i) {
    if (i == surely || rng.chance(0.4)) {
      const double turns = rng.chance(0.5) ? rng.below(8) / 8.0 : rng.next();
      std::ranges::copy(stick_events(sticks_[i], turns, rng.chance(0.5) ? 1 : rng.next()),
                        std::back_inserter(move.events));
    }
  }
  if (!keys_.empty() && rng.chance(0.4)) {
    move.press = rng.chance(0.75) ? Keys(any_key(rng)) : any_chord(rng);
  }
  return move;
}

std::vector<Vec2> InputModel::pointer_targets() const {
  const auto& declared = instance_->checks().pointer_targets;
  return declared ? declared(Moves::window()) : std::vector<Vec2>();
}

Move InputModel::any_pointer(Rng& rng) const {
  const std::vector<Vec2> targets = pointer_targets();
  const auto any_point = [&](double target_share) {
    const Vec2 size = Moves::window().size();
    return !targets.empty() && rng.chance(target_share)
               ? rng.pick(targets)
               : Vec2{std::round(size.x * rng.next()), std::round(size.y * rng.next())};
  };
  const Vec2 from = any_point(0.9);
  Moves moves(0);
  moves.add({.events = {{0, Event::pointer_down(from)}}});
  moves.click(from);
  moves.drag(from, any_point(0.3));
  Move move = rng.pick(moves.all());
  move.hold = !keys_.empty() && rng.chance(0.15) ? Keys(any_key(rng)) : Keys();
  return move;
}

Move InputModel::any_move(InputClass kind, Rng& rng) const {
  switch (kind) {
    case InputClass::rest:
      return {};
    case InputClass::key:
      return {.hold = any_key(rng)};
    case InputClass::chord:
      return rng.chance(0.5) ? Move{.hold = any_chord(rng)} : Move{.press = any_chord(rng)};
    case InputClass::tapping:
      return any_tapping(rng);
    case InputClass::axes:
      return any_axes(rng);
    case InputClass::pointer:
      return any_pointer(rng);
  }
  return {};
}

Move InputModel::any_move(Rng& rng) const {
  const auto is_idle = [&](InputClass kind) {
    return effects_.are_known && ((kind == InputClass::axes && !effects_.axes_act) ||
                                  (kind == InputClass::pointer && !effects_.pointer_acts));
  };
  InputClass kind = rng.pick(classes_);
  kind = is_idle(kind) || kind == InputClass::rest ? rng.pick(classes_) : kind;
  return any_move(is_idle(kind) ? rng.pick(classes_) : kind, rng);
}

Move InputModel::usual_move(Rng& rng) const {
  if (rng.chance(acting_keys_.empty() ? 0.9 : 0.1)) {
    return any_move(rng);
  }
  const int button = rng.below(static_cast<int>(buttons_.size()) + 1);
  return {.hold = rng.pick(directions_),
          .press = joined(button == 0 ? Keys() : Keys(buttons_[button - 1]), some_idle_keys(rng))};
}

}  // namespace playproof
