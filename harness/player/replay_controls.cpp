#include "player/replay_controls.hpp"

namespace playproof {
namespace {

constexpr double slowest_speed = 1.0 / 16;
constexpr double fastest_speed = 16;

}  // namespace

ReplayControls::ReplayControls(Playback& replay, bool paused)
    : replay_(&replay), clock_(replay.session().game().ticks_per_second), paused_(paused) {}

void ReplayControls::send(const Event& event) {
  // Only the keys that step through the tape repeat while they are held.
  const Keys repeating{Key::left, Key::right, Key::comma, Key::period};
  if (event.kind == Event::Kind::key_up) {
    held_ = held_.without(event.key);
  } else if (event.kind == Event::Kind::key_down &&
             (!held_.has(event.key) || repeating.has(event.key))) {
    held_.add(event.key);
    press(event.key);
  }
}

void ReplayControls::press(Key key) {
  const auto is = [key](Keys keys) { return keys.has(key); };
  if (is({Key::space, Key::p, Key::pad_a})) {
    paused_ = !paused_;
  } else if (is({Key::right, Key::period, Key::pad_right})) {
    move_by(1);
  } else if (is({Key::left, Key::comma, Key::pad_left})) {
    move_by(-1);
  } else if (is({Key::up, Key::equals, Key::pad_up})) {
    speed_ = std::min(speed_ * 2, fastest_speed);
  } else if (is({Key::down, Key::minus, Key::pad_down})) {
    speed_ = std::max(speed_ / 2, slowest_speed);
  } else if (is({Key::home, Key::end})) {
    replay_->seek(key == Key::home ? 0 : max_tape_ticks);
  } else if (is({Key::tab, Key::pad_y})) {
    constexpr std::array next{Overlay::state, Overlay::none, Overlay::bar};
    overlay_ = next[static_cast<std::size_t>(overlay_)];
  } else if (is({Key::page_up, Key::page_down})) {
    page_ += key == Key::page_down ? 1 : -1;
  } else if (is({Key::enter, Key::pad_start})) {
    wish_ = Wish::take_over;
  } else if (is(Key::escape)) {
    wish_ = Wish::quit;
  }
}

void ReplayControls::move_by(int strides) {
  paused_ = true;
  const int stride = held_.has(Key::shift) ? replay_->session().game().ticks_per_second : 1;
  replay_->seek(replay_->position() + strides * stride);
}

std::vector<Cues> ReplayControls::advance(double frame_seconds) {
  std::vector<Cues> heard;
  for (int due = paused() ? 0 : clock_.steps_due(frame_seconds, speed_); due > 0; --due) {
    if (Cues cues; replay_->step(&cues)) {
      heard.push_back(std::move(cues));
    }
  }
  return heard;
}

}  // namespace playproof
