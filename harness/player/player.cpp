#include "player/player.hpp"

#include <cmath>

#include "playproof/detail/program_view.hpp"

#include "player/replay_overlay.hpp"

namespace playproof {

Player::Player(const Project& project, Tape tape, PlayerOptions options, Recorder* recorder)
    : options_(std::move(options)),
      recorder_(recorder),
      replay_(project, std::move(tape)),
      controls_(replay_, options_.paused_at.has_value()) {
  replay_.seek(options_.live ? max_tape_ticks : options_.paused_at.value_or(0));
}

void Player::begin(Window window) {
  window_ = window;
  if (options_.live) {
    take_over();
  }
}

void Player::take_over() {
  options_.language = view().language;
  std::string lines = replay_.hand_over();
  lines += progress_.emplace(options_.progress_folder, session()).load();
  if (options_.language != replay_.view().language) {
    lines += options_.language == Language::ko ? "lang ko\n" : "lang en\n";
  }
  if (recorder_ != nullptr) {
    recorder_->add_lines(lines);
  }
  live_.emplace(session(), window_, recorder_);
}

void Player::send(const Event& event) {
  touch_ = touch_after(event, touch_);
  if (event.kind == Event::Kind::resize) {
    window_ = {static_cast<int>(event.at.x), static_cast<int>(event.at.y)};
  }
  if (live_) {
    if (event.kind == Event::Kind::key_up && event.key == take_over_key_) {
      take_over_key_.reset();
    } else if (event.kind != Event::Kind::key_down || event.key != take_over_key_) {
      live_->send(as_the_game_sees(event));
    }
    return;
  }
  controls_.send(event);
  if (controls_.wish() == ReplayControls::Wish::take_over) {
    take_over_key_ = event.key;
    take_over();
  }
}

/// A program's frame is stretched over the window.
Event Player::as_the_game_sees(Event event) {
  const ProgramView* program = session().instance().program();
  if (program != nullptr &&
      (event.kind == Event::Kind::pointer_down || event.kind == Event::Kind::pointer_move)) {
    event.at = {std::floor(event.at.x * program->window().width / window_.width),
                std::floor(event.at.y * program->window().height / window_.height)};
  }
  return event;
}

std::vector<Cues> Player::advance(double frame_seconds) {
  if (!live_) {
    return controls_.advance(frame_seconds);
  }
  std::vector<Cues> heard = live_->advance(frame_seconds);
  // The state that broke a rule is not one to come back to.
  if (!live_->failure()) {
    if (const std::string lines = progress_->store(); recorder_ != nullptr && !lines.empty()) {
      recorder_->add_lines(lines);
    }
  }
  return heard;
}

View Player::view() {
  View view = live_ ? View{.touch = touch_} : replay_.view();
  // The desktop may refuse the tape's size, and a picture drawn for that would then be stretched.
  view.window = live_ ? session().input().window() : window_;
  view.language = options_.language.value_or(view.language);
  return view;
}

void Player::draw(DrawList& list, int effects_shed) {
  View seen = view();
  // A still picture has all the time it needs.
  seen.effects_shed = std::max(seen.effects_shed, paused() ? 0 : effects_shed);
  list.reset(seen);
  if (recorder_ != nullptr) {
    recorder_->set_drawing(true);
  }
  {
    const auto game_settings = list.save();
    session().instance().draw(seen, list);
  }
  if (recorder_ != nullptr) {
    recorder_->set_drawing(false);
  }
  if (!live_) {
    draw_replay_overlay(replay_, controls_, list);
  }
}

void Player::finish() {
  if (live_) {
    live_->mark_checkpoint();
  }
  if (recorder_ != nullptr) {
    recorder_->finish();
  }
}

bool Player::wants_to_close() const {
  return live_ ? live_->is_over() : controls_.wish() == ReplayControls::Wish::quit;
}

const std::optional<Failure>& Player::failure() const {
  return live_ ? live_->failure() : replay_.outcome().failure;
}

}  // namespace playproof
