#include <limits>
#include <random>

#include <fmt/core.h>

#include "playproof/detail/program_view.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "core/stages.hpp"
#include "core/tape/format.hpp"
#include "core/tape/parse.hpp"
#include "platform/log.hpp"
#include "player/frame_loop.hpp"
#include "player/user_environment.hpp"
#include "project/tape_file.hpp"

namespace playproof {
namespace {

struct PlayArguments {
  std::string game_or_tape;
  std::string stage;
  std::string record;
  std::string language;
  std::string size;
  std::optional<std::int64_t> seed;
  std::optional<std::int64_t> at;
};

bool names_tape(const Project& project, const std::string& word) {
  const auto is_named = [&](const GameEntry& entry) { return same_name(entry.game.name, word); };
  std::error_code ignored;
  return std::ranges::none_of(project.games(), is_named) &&
         (word.find_first_of("./") != std::string::npos || fs::is_regular_file(word, ignored));
}

Language language_argument(const std::string& word) {
  try {
    return std::get<Language>(parse_line("lang " + tape_word(word)).value());
  } catch (const BadInput& bad) {
    throw BadInput(std::string("--lang: ") + bad.what());
  }
}

Window size_argument(const std::string& word) {
  const std::string spelled = lower_case(word);
  const std::vector<std::string_view> sides = split(spelled, 'x');
  if (sides.size() != 2) {
    throw BadInput(fmt::format("--size takes WIDTHxHEIGHT, such as 1280x720, not \"{}\"", word));
  }
  return parse_window(sides[0], sides[1]);
}

/// A small one is enlarged by a whole number.
Window own_window_of(const Project& project, const TapeSetup& setup) {
  Session session(project, setup);
  const ProgramView& program = *session.instance().program();
  program.check_start();
  while (program.frame().rgba.empty()) {
    session.step_unchecked();
  }
  const ProgramFrame& frame = program.frame();
  const int times =
      std::max(1, std::min(Window().width / frame.width, Window().height / frame.height));
  return {times * frame.width, times * frame.height};
}

/// The tape that opens a game as the arguments ask.
Tape opening_tape(const Project& project, const PlayArguments& arguments) {
  if (arguments.at) {
    throw BadInput("--at is for a tape, not a game");
  }
  TapeSetup setup = setup_for(project, project.game(arguments.game_or_tape), arguments.stage);
  if (arguments.seed) {
    setup.seed = static_cast<std::uint32_t>(*arguments.seed);
  } else if (project.game(setup.game).fresh_seeds) {
    setup.seed = std::random_device()() / 2;
  }
  std::string text = format_setup(setup);
  if (!arguments.size.empty()) {
    text += format_event(Event::resize(size_argument(arguments.size)));
  } else if (project.game(setup.game).is_program) {
    text += format_event(Event::resize(own_window_of(project, setup)));
  }
  if (!arguments.stage.empty()) {
    text += "start\n";
  }
  // A malformed stage is then reported by its own file and line, and not by this tape's.
  const Session trial(project, setup);
  return parse_tape(std::move(text), {});
}

Tape stored_tape(const PlayArguments& arguments) {
  if (!arguments.stage.empty() || arguments.seed || !arguments.size.empty()) {
    throw BadInput("--stage, --seed and --size are for a game: a tape chooses its own");
  }
  return read_tape(arguments.game_or_tape);
}

PlayerOptions player_options(const PlayArguments& arguments, bool live) {
  PlayerOptions options{.live = live, .paused_at = arguments.at};
  if (!arguments.language.empty()) {
    options.language = language_argument(arguments.language);
  } else if (live) {
    options.language = locale_language();
  }
  // Trying one stage is a designer's work, and stored progress would make its recording a cheat.
  if (live && arguments.stage.empty()) {
    options.progress_folder = state_folder();
  }
  return options;
}

ExitStatus play_game_or_tape(const PlayArguments& arguments, Invocation& invocation) {
  const Project& project = invocation.project_or_here();
  const bool live = !names_tape(project, arguments.game_or_tape);
  Tape tape = live ? opening_tape(project, arguments) : stored_tape(arguments);
  const auto recorder =
      arguments.record.empty() ? nullptr : std::make_unique<Recorder>(arguments.record);
  Player player(project, std::move(tape), player_options(arguments, live), recorder.get());
  play_in_window(player, recorder.get());

  if (player.failure()) {
    log_error(to_string(*player.failure()));
  }
  if (recorder && player.is_live()) {
    log_info("recorded; replay it with: " + project.command_line({"play", arguments.record}));
  } else if (recorder) {
    log_warning("nothing was recorded, as the replay was not taken over");
  }
  if (invocation.json) {
    print_result(player.session().snapshot() + "\n");
  }
  return player.failure() ? ExitStatus::failed : ExitStatus::held;
}

}  // namespace

void add_play_command(Subcommand& program) {
  const auto arguments = std::make_shared<PlayArguments>();
  Subcommand play = program.add_subcommand("play", "Play a game, or replay a tape, in a window");
  play.required("GAME|TAPE", arguments->game_or_tape, "A game's name, or a tape's file");
  play.text("--stage", arguments->stage, "Go straight to this stage: a name or a file");
  play.text("--record", arguments->record, "Write what is played to this tape, even on a crash");
  play.text("--lang", arguments->language, "en or ko; the default follows the locale, or the tape");
  play.text("--size", arguments->size, "The window's first size (default 1280x720)");
  play.number("--seed", arguments->seed, 0, std::numeric_limits<std::uint32_t>::max(),
              "The seed, in place of the game's own");
  play.number("--at", arguments->at, 0, max_tape_ticks, "Open a tape paused after this many steps");
  play.action(
      [arguments](Invocation& invocation) { return play_game_or_tape(*arguments, invocation); });
}

}  // namespace playproof
