#include "layers/compare/script.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/fit.hpp"
#include "core/tape/format.hpp"
#include "project/tape_file.hpp"

namespace playproof::compare {
namespace {

/// Turns commands into plain lines, as an interpreter carries them out.
class Transcript {
 public:
  explicit Transcript(Interpreter& interpreter) : interpreter_(&interpreter) {}

  void add(const Command& command) {
    const std::string change = change_line(command);
    const bool starts = std::holds_alternative<command::Start>(command);
    const auto* load = std::get_if<command::Load>(&command);
    if (starts || load != nullptr || !change.empty() ||
        std::holds_alternative<command::Shot>(command)) {
      cut();
    }
    const std::int64_t tick = interpreter_->tick();
    interpreter_->execute(command);
    if (const auto* send = std::get_if<command::Send>(&command)) {
      for (const Event& event : send->events) {
        text_ += format_event(event);
      }
    } else if (const auto* tap = std::get_if<command::Tap>(&command)) {
      text_ += format_event(Event::key_down(tap->key)) + "wait 1\n" +
               format_event(Event::key_up(tap->key));
    } else if (const auto* save = std::get_if<command::Save>(&command)) {
      saved_[save->name] = text_;
    } else if (load != nullptr) {
      text_ = saved_[load->name];
    } else if (starts) {
      const Window window = interpreter_->view().window;
      text_ = std::string(start_opening) +
              (window == Window{} ? "" : format_event(Event::resize(window)));
    } else {
      text_ += change + format_route({.ticks = interpreter_->tick() - tick});
    }
  }

  void cut() {
    if (tapes.empty() || tapes.back() != text_) {
      tapes.push_back(text_);
    }
  }

  std::vector<std::string> tapes;

 private:
  Interpreter* interpreter_;
  std::string text_;
  std::map<std::string, std::string> saved_;
};

}  // namespace

void apply_change(Session& session, const Command& command) {
  if (const auto* set = std::get_if<command::Set>(&command)) {
    session.instance().set(set->path, set->value);
  } else if (const auto* cheat = std::get_if<command::Cheat>(&command)) {
    cheat_for(session, *cheat).run(CheatArguments(cheat->arguments));
  }
}

std::string change_line(const Command& command) {
  std::string line;
  if (const auto* set = std::get_if<command::Set>(&command)) {
    line = fmt::format("set {} {}\n", tape_word(set->path), tape_word(set->value));
  } else if (const auto* cheat = std::get_if<command::Cheat>(&command)) {
    line = "cheat " + tape_word(cheat->name);
    for (const std::string& argument : cheat->arguments) {
      line += " " + tape_word(argument);
    }
    line += "\n";
  }
  return line;
}

bool act_out(const std::string& opening, const Actor& actor) {
  const bool starts = opening.starts_with(start_opening);
  actor.send(Event::resize({}));
  bool alive = actor.begin(starts);
  const Tape rest = parse_tape(opening.substr(starts ? start_opening.size() : 0), "the opening");
  for_each_command(rest, [&](const Command& command, int /*line*/) {
    if (const auto* send = std::get_if<command::Send>(&command)) {
      std::ranges::for_each(send->events, actor.send);
    } else if (const auto* wait = std::get_if<command::Wait>(&command)) {
      for (std::int64_t left = ticks_in(wait->duration, 1); alive && left > 0; --left) {
        alive = actor.step();
      }
    } else {
      alive = alive && actor.change(command);
    }
    return alive;
  });
  return alive;
}

bool has_cheats(const Trail& trail) {
  return !trail.setup.tunes.empty() || (!trail.opening.empty() && trail.opening != start_opening);
}

std::vector<std::string> plain_tapes_of(const Project& project, const Tape& tape,
                                        const TapeSetup& setup) {
  check_length(project, tape);
  Interpreter interpreter(project, folder_of(tape));
  for_each_command(
      parse_tape(format_setup(setup), tape.file),
      [&](const Command& command, int /*line*/) { return !interpreter.execute(command); });
  Transcript transcript(interpreter);
  for_each_command(tape, [&](const Command& command, int /*line*/) {
    if (!std::holds_alternative<command::Setup>(command)) {
      transcript.add(command);
    }
    return true;
  });
  transcript.cut();
  for (std::string& text : transcript.tapes) {
    text.insert(0, format_setup(interpreter.session().setup()));
  }
  return std::move(transcript.tapes);
}

}  // namespace playproof::compare
