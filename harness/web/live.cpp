#include "web/live.hpp"

#include <fmt/core.h>

#include "core/snapshot.hpp"
#include "core/tape/parse.hpp"
#include "web/page.hpp"

namespace playproof::web {
namespace {

std::optional<Live> only_live;
EffectShedder shedder(60);

}  // namespace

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

std::optional<Failure> Live::advance(double seconds) {
  play_->go_on();
  hear(play_->advance(seconds), std::min(seconds, most_catch_up_seconds));
  return play_->failure();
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
  if (!only_live) {
    throw BadInput("the game has not begun");
  }
  return *only_live;
}

void begin_live(const std::string& tape) {
  only_live.emplace(tape);
}

PLAYPROOF_EXPORT const char* begin() {
  return answer([] { begin_live(question()); });
}

/// The question is the name of a key or an axis, if the event has one.
PLAYPROOF_EXPORT const char* send_event(Event::Kind kind, int pointer, double x, double y) {
  return answer([&] {
    live().send({.kind = kind,
                 .key = kind <= Event::Kind::key_up ? key_named(question()) : Key::a,
                 .axis = kind == Event::Kind::axis ? axis_named(question()) : Axis::left_x,
                 .pointer = pointer,
                 .at = {x, y}});
  });
}

/// Gives a failure's signature and its words, on a line each.
PLAYPROOF_EXPORT const char* advance(double seconds) {
  return answer([&] {
    shedder.note_frame(seconds);
    const std::optional<Failure> failure = live().advance(seconds);
    return failure ? failure->signature + "\n" + to_string(*failure) : "";
  });
}

PLAYPROOF_EXPORT const char* draw_live(double density) {
  return answer([&] {
    View view = live().view();
    view.effects_shed = std::max(view.effects_shed, shedder.shed());
    return show(live().session().instance(), view, density);
  });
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
