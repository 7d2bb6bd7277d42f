#include "web/live.hpp"

#include <fmt/core.h>

#include "core/snapshot.hpp"
#include "core/tape/parse.hpp"
#include "web/library.hpp"
#include "web/page.hpp"

namespace playproof::web {

Live::Live(const std::string& tape) : interpreter_(library(), "") {
  TapeOutcome outcome;
  play_commands(interpreter_, parse_tape(tape, "tape"), outcome);
  tape_ = format_setup(interpreter_.setup()) + commands_of(tape, outcome.line);
  touch_ = interpreter_.view().touch;
  play_.emplace(session(), interpreter_.view().window, static_cast<Recording*>(this));
}

View Live::view() {
  View view = interpreter_.view();
  view.window = session().input().window();
  view.touch = touch_;
  return view;
}

void Live::send(const Event& event) {
  touch_ = touch_after(event, touch_);
  play_->send(event);
}

std::string Live::advance(double seconds) {
  play_->go_on();
  hear(play_->advance(seconds), std::min(seconds, most_catch_up_seconds));
  const std::optional<Failure>& failure = play_->failure();
  return failure ? failure->signature + "\n" + to_string(*failure) : "";
}

void Live::command(const std::string& line) {
  if (const std::optional<Command> parsed = parse_line(line)) {
    const std::optional<Failure> failure = interpreter_.execute(*parsed);
    add_lines(line + "\n");
    if (failure) {
      throw BadInput(to_string(*failure));
    }
  }
}

const std::string& Live::tape() {
  play_->mark_checkpoint();
  add_lines("snapshot\n");
  return tape_;
}

void Live::add_lines(std::string_view lines) {
  tape_.append(format_route({.ticks = std::exchange(unwritten_steps_, 0)})).append(lines);
}

Live& live() {
  return dynamic_cast<Live&>(played());
}

std::unique_ptr<Played> recorded_play(const Visit& visit) {
  const View& view = visit.view;
  const std::string tape =
      format_setup(
          {.game = library().games()[0].game.name, .seed = visit.seed, .tunes = visit.tunes}) +
      format_event(Event::resize(view.window)) +
      fmt::format("lang {}\ntouch {}\n", view.say("en", "ko"), view.touch ? "on" : "off");
  return std::make_unique<Live>(tape);
}

PLAYPROOF_EXPORT const char* live_snapshot() {
  return answer([] { return live().session().snapshot(); });
}

PLAYPROOF_EXPORT const char* live_command() {
  return answer([] { live().command(question()); });
}

PLAYPROOF_EXPORT const char* live_tape() {
  return answer([] { return live().tape(); });
}

}  // namespace playproof::web
