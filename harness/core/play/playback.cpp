#include "core/play/playback.hpp"

#include "playproof/error.hpp"

#include "core/tape/format.hpp"
#include "core/tape/parse.hpp"

namespace playproof {
namespace {

constexpr std::size_t recent_bytes = 32 * megabyte;

bool is_input(const Command& command) {
  const auto* const send = std::get_if<command::Send>(&command);
  return send != nullptr && !send->events.empty() &&
         send->events.front().kind != Event::Kind::resize;
}

}  // namespace

Playback::Playback(const Library& library, Tape tape) : library_(&library), tape_(std::move(tape)) {
  restart();
}

void Playback::restart() {
  // A game that keeps its state in globals can have only one instance at a time.
  interpreter_.reset();
  interpreter_ = std::make_unique<Interpreter>(*library_, folder_of(tape_));
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  unread_ = tape_.text;
  unread_.remove_prefix(unread_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  outcome_ = {};
  ended_ = false;
  line_ = 0;
  command_.reset();
  command_steps_ = 0;
  played_.clear();
  position_ = furthest_ = 0;
  run_instant_commands(Halt::before_input);
  recent_.assign(1, present_moment());
}

Playback::Moment Playback::present_moment() {
  return {.bookmark = session().save(), .view = interpreter_->view(), .line = line_};
}

bool Playback::step(Cues* cues) {
  if (position_ == furthest_) {
    return step_further(cues);
  }
  ++position_;
  session().instance().remember();
  session().load(moment().bookmark);
  if (cues != nullptr) {
    session().instance().sound(*cues);
  }
  return true;
}

void Playback::seek(std::int64_t position) {
  position = std::max<std::int64_t>(position, 0);
  if (position <= furthest_ - std::ssize(recent_)) {
    restart();
  }
  position_ = std::min(position, furthest_);
  session().load(moment().bookmark);
  while (position_ < position && step_further(nullptr)) {
  }
}

bool Playback::step_further(Cues* cues) {
  run_instant_commands(Halt::before_step);
  if (ended_) {
    recent_.back() = present_moment();
    return false;
  }
  const bool tap = std::holds_alternative<command::Tap>(*command_);
  ++command_steps_;
  execute(tap ? *command_ : command::Wait{{.amount = 1}});
  if (cues != nullptr) {
    session().instance().sound(*cues);
  }
  if (tap) {
    finish_command();
  }
  run_instant_commands(Halt::before_input);

  position_ = ++furthest_;
  recent_.push_back(present_moment());
  if (recent_.size() > 1 + recent_bytes / (sizeof(Moment) + session().instance().saved_size())) {
    recent_.pop_front();
  }
  return true;
}

/// Input belongs to the step after it, so whoever takes over before that step does not inherit it.
void Playback::run_instant_commands(Halt halt) {
  while (!ended_ && (command_ || read_command())) {
    if (needs_step() || (halt == Halt::before_input && is_input(*command_))) {
      return;
    }
    if (!std::holds_alternative<command::Wait>(*command_) &&
        !std::holds_alternative<command::Until>(*command_)) {
      execute(*command_);
    }
    if (!outcome_.failure) {
      finish_command();
    }
  }
  ended_ = true;
}

bool Playback::read_command() {
  while (!command_ && !unread_.empty()) {
    line_text_ = unread_.substr(0, unread_.find('\n'));
    unread_.remove_prefix(std::min(unread_.size(), line_text_.size() + 1));
    ++line_;
    command_ = parse_line(line_text_);
  }
  return command_.has_value();
}

bool Playback::needs_step() {
  const auto has_time_left = [this](Duration duration) {
    return command_steps_ < ticks_in(duration, session().game().ticks_per_second);
  };
  if (const auto* const wait = std::get_if<command::Wait>(&*command_)) {
    return has_time_left(wait->duration);
  }
  if (const auto* const until = std::get_if<command::Until>(&*command_)) {
    execute(command::Expect{until->condition});
    if (outcome_.failure && has_time_left(until->within)) {
      outcome_ = {};
      ended_ = false;
      return true;
    }
  }
  return std::holds_alternative<command::Tap>(*command_);
}

void Playback::finish_command() {
  if (!std::holds_alternative<command::Setup>(*command_)) {
    played_.append(line_text_).append("\n");
  }
  command_.reset();
  command_steps_ = 0;
}

void Playback::execute(const Command& command) {
  try {
    if (auto failure = interpreter_->execute(command)) {
      outcome_ = {.failure = std::move(failure), .line = line_};
      ended_ = true;
    }
  } catch (const BadInput& bad) {
    throw BadInput({.file = tape_.file, .line = line_}, bad.what());
  }
}

std::string Playback::hand_over() {
  if (const std::int64_t here = position_; here < furthest_) {
    restart();
    seek(here);
  }
  TapeSetup setup = session().setup();
  setup.finding.clear();
  return format_setup(setup) + played_ + format_route({.ticks = command_steps_});
}

}  // namespace playproof
