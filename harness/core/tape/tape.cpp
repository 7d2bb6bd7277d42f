#include "core/tape/tape.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/sizes.hpp"
#include "core/tape/parse.hpp"

namespace playproof {
namespace {

struct SetupBuilder {
  TapeSetup& setup;

  static void once(bool already, std::string_view what) {
    if (already) {
      throw BadInput(fmt::format("the {} is already chosen; a tape has only one", what));
    }
  }

  static const std::string& named(const std::string& name, std::string_view what) {
    if (name.empty()) {
      throw BadInput(fmt::format("the {}'s name is empty", what));
    }
    return name;
  }

  void operator()(const command::Version& /*line*/) const {}
  void operator()(const command::Game& line) const {
    once(!setup.game.empty(), "game");
    setup.game = named(line.name, "game");
  }
  void operator()(const command::Seed& line) const {
    once(setup.seed.has_value(), "seed");
    setup.seed = line.seed;
  }
  void operator()(const command::Stage& line) const {
    once(!setup.stage.empty(), "stage");
    setup.stage = named(line.name_or_file, "stage");
  }
  void operator()(const command::InlineStage& line) const {
    (*this)(command::Stage{line.name});
    setup.stage_text.emplace();
  }
  void operator()(const command::StageLine& line) const {
    if (!setup.stage_text) {
      throw BadInput("a line that begins with | belongs after stage-inline");
    }
    *setup.stage_text += line.text + "\n";
    if (setup.stage_text->size() > max_stage_bytes) {
      throw BadInput("too large: the limit for a stage is 1 MB");
    }
  }
  void operator()(const Tune& line) const { setup.tunes.push_back(line); }
  void operator()(const command::Finding& line) const {
    once(!setup.finding.empty(), "finding");
    setup.finding = line.signature;
  }
};

/// Calls `visit(line, number)` until it returns false. A lone CR ends a line too.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    if (!visit(text.substr(0, end), number)) {
      return;
    }
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
}

void note_command(Tape& tape, const Command& line, std::set<std::string>& shots) {
  if (const auto* wait = std::get_if<command::Wait>(&line)) {
    (wait->duration.in_seconds ? tape.wait_seconds : tape.wait_ticks) += wait->duration.amount;
  } else if (const auto* shot = std::get_if<command::Shot>(&line)) {
    if (!shots.insert(shot->name).second) {
      throw BadInput(fmt::format("there is already a shot named \"{}\"", shot->name));
    }
    tape.shot_names.push_back(shot->name);
  }
  tape.cheats = tape.cheats || !tape.setup.tunes.empty() ||
                std::holds_alternative<command::Set>(line) ||
                std::holds_alternative<command::Cheat>(line);
}

}  // namespace

void add_to_setup(TapeSetup& setup, const command::Setup& line) {
  std::visit(SetupBuilder{setup}, line);
}

std::string folder_of(const Tape& tape) {
  const std::size_t slash = tape.file.rfind('/');
  return slash == std::string::npos ? "" : tape.file.substr(0, std::max<std::size_t>(slash, 1));
}

bool leaves_setup_open(const Command& command) {
  const auto* send = std::get_if<command::Send>(&command);
  return std::holds_alternative<command::Setup>(command) ||
         std::holds_alternative<Language>(command) ||
         std::holds_alternative<command::Touch>(command) ||
         (send != nullptr && send->events.front().kind == Event::Kind::resize);
}

BadInput late_setup() {
  return BadInput("game, seed, stage and tune must come before every command but size and lang");
}

Tape parse_tape(std::string text, const std::string& file) {
  Tape tape{.file = file, .text = std::move(text)};
  bool setup_open = true;
  std::set<std::string> shots;
  for_each_command(tape, [&](const Command& line, int) {
    if (const auto* setup = std::get_if<command::Setup>(&line)) {
      if (!setup_open) {
        throw late_setup();
      }
      add_to_setup(tape.setup, *setup);
    }
    setup_open = setup_open && leaves_setup_open(line);
    note_command(tape, line, shots);
    return true;
  });
  return tape;
}

std::string commands_of(std::string_view text, int last_line) {
  std::string commands;
  for_each_line(text, [&](std::string_view line, int number) {
    const std::optional<Command> parsed = number <= last_line ? parse_line(line) : std::nullopt;
    if (parsed && !std::holds_alternative<command::Setup>(*parsed)) {
      commands.append(line) += '\n';
    }
    return number < last_line;
  });
  return commands;
}

void for_each_command(const Tape& tape, const std::function<bool(const Command&, int)>& visit) {
  for_each_line(tape.text, [&](std::string_view line, int number) {
    try {
      const std::optional<Command> parsed = parse_line(line);
      return !parsed || visit(*parsed, number);
    } catch (const BadInput& error) {
      throw BadInput({.file = tape.file, .line = number}, error.what());
    }
  });
}

}  // namespace playproof
