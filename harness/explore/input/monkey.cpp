#include "explore/input/monkey.hpp"

#include <algorithm>
#include <cmath>

#include "explore/input/lengths.hpp"

namespace playproof {
namespace {

/// The lengths below are ticks at this rate.
constexpr int nominal_rate = 120;
constexpr double change_of_style = 0.08;
constexpr double stray_key = 0.01;
constexpr int most_fingers = 4;

constexpr std::array<Window, 8> awkward_windows{{{1280, 720},
                                                 {640, 360},
                                                 {360, 640},
                                                 {1920, 1080},
                                                 {320, 320},
                                                 {2560, 300},
                                                 {90, 1400},
                                                 {1, 1}}};

void hold_exactly(const Input& input, Keys wanted, std::vector<Event>& events) {
  input.held_keys().without(wanted).for_each(
      [&](Key key) { events.push_back(Event::key_up(key)); });
  wanted.without(input.held_keys()).for_each([&](Key key) {
    events.push_back(Event::key_down(key));
  });
}

Vec2 whole_pixels(Vec2 at) {
  return {std::round(at.x), std::round(at.y)};
}

}  // namespace

Monkey::Monkey(const Game& game, const std::vector<Key>& keys, Rng& rng)
    : game_(&game), rng_(&rng) {
  const double share = rng.between(0.2, 1);
  std::ranges::copy_if(keys, std::back_inserter(keys_), [&](Key) { return rng.chance(share); });
  if (keys_.empty()) {
    keys_.push_back(keys.empty() ? Key::space : rng.pick(keys));
  }
  style_ = any_style();
}

Style Monkey::any_style() {
  const Controls& controls = game_->controls;
  const int keys = controls.keys.empty() ? 0 : 1;
  const int pointer = controls.pointer ? 1 : 0;
  // In the order of `Style`.
  const std::array weights{3 * keys, 5 * keys,    6 * keys, 1,
                           pointer,  4 * pointer, 1,        controls.axes.empty() ? 0 : 1};
  int total = 0;
  std::size_t chosen = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    total += weights[i];
    chosen = rng_->below(total) < weights[i] ? i : chosen;
  }
  return static_cast<Style>(chosen);
}

int Monkey::ticks(int low, int high) {
  return std::max(1, any_length(*rng_, low, high) * game_->ticks_per_second / nominal_rate);
}

int Monkey::act(const Session& session, std::vector<Event>& events) {
  const Input& input = session.input();
  // A resize matters most in the middle of something else.
  const double restlessness = style_ == Style::resizer ? 0.8 : change_of_style;
  switch (rng_->chance(restlessness) ? any_style() : style_) {
    case Style::masher:
      return mash(input, events);
    case Style::holder:
      return hold(input, events);
    case Style::runner:
      return run(input, events);
    case Style::idler:
      return idle(input, events);
    case Style::pointer_storm:
      return storm(session, events);
    case Style::dragger:
      return drag(session, events);
    case Style::resizer:
      return resize(events);
    case Style::stick_waggler:
      return waggle(events);
  }
  return 1;
}

int Monkey::mash(const Input& input, std::vector<Event>& events) {
  const Key key = rng_->chance(stray_key)
                      ? static_cast<Key>(rng_->below(static_cast<int>(Key::pause)))
                      : rng_->pick(keys_);
  events.push_back(input.held(key) ? Event::key_up(key) : Event::key_down(key));
  return rng_->chance(0.2) ? 0 : ticks(1, 24);
}

int Monkey::hold(const Input& input, std::vector<Event>& events) {
  Keys wanted;
  for (int count = rng_->below(4); count > 0; --count) {
    wanted.add(rng_->pick(keys_));
  }
  hold_exactly(input, wanted, events);
  return ticks(8, 400);
}

int Monkey::run(const Input& input, std::vector<Event>& events) {
  if (kept_down_.empty() || rng_->chance(0.1)) {
    kept_down_ = rng_->pick(keys_);
  }
  Keys wanted = kept_down_;
  if (input.held_keys() == kept_down_) {
    wanted.add(rng_->pick(keys_));
  }
  hold_exactly(input, wanted, events);
  return ticks(4, 80);
}

int Monkey::idle(const Input& input, std::vector<Event>& events) {
  hold_exactly(input, {}, events);
  for (const Pointer& pointer : input.pointers()) {
    events.push_back(Event::pointer_up(pointer.id));
  }
  for (const Axis axis : game_->controls.axes) {
    events.push_back(Event::axis_move(axis, 0));
  }
  return ticks(30, 600);
}

Vec2 Monkey::any_place(const Session& session) {
  const Window window = session.input().window();
  const auto& targets_in = session.instance().checks().pointer_targets;
  if (targets_in && rng_->chance(0.6)) {
    if (const std::vector<Vec2> targets = targets_in(window); !targets.empty()) {
      return whole_pixels(rng_->pick(targets));
    }
  }
  const double margin = rng_->chance(0.1) ? 0.3 : 0;
  const double x = rng_->between(-margin, 1 + margin);
  const double y = rng_->between(-margin, 1 + margin);
  return whole_pixels({x * window.width, y * window.height});
}

int Monkey::storm(const Session& session, std::vector<Event>& events) {
  const int id = rng_->below(most_fingers);
  if (session.input().pointer(id) == nullptr) {
    events.push_back(Event::pointer_down(any_place(session), id));
  } else if (rng_->chance(0.6)) {
    events.push_back(Event::pointer_move(any_place(session), id));
  } else {
    events.push_back(Event::pointer_up(id));
  }
  return rng_->chance(0.3) ? 0 : ticks(1, 16);
}

int Monkey::drag(const Session& session, std::vector<Event>& events) {
  const Pointer* pointer = session.input().pointer(mouse_pointer);
  if (pointer == nullptr) {
    events.push_back(Event::pointer_down(any_place(session)));
    drag_goal_ = any_place(session);
    drag_moves_left_ = rng_->below(5);
  } else if (drag_moves_left_ > 0) {
    const Vec2 stride = (drag_goal_ - pointer->at) / drag_moves_left_--;
    events.push_back(Event::pointer_move(whole_pixels(pointer->at + stride)));
  } else {
    events.push_back(Event::pointer_up());
  }
  return ticks(2, 60);
}

int Monkey::resize(std::vector<Event>& events) {
  Window window = rng_->pick(awkward_windows);
  if (rng_->chance(0.5)) {
    window.width = any_length(*rng_, 200, 3000);
    window.height = any_length(*rng_, 200, 3000);
  }
  events.push_back(Event::resize(window));
  return ticks(1, 30);
}

int Monkey::waggle(std::vector<Event>& events) {
  const Axis axis = rng_->pick(game_->controls.axes);
  events.push_back(Event::axis_move(axis, (rng_->below(9) - 4) / 4.0));
  return ticks(2, 120);
}

}  // namespace playproof
