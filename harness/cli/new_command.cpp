#include <fmt/core.h>

#include "playproof/detail/escape.hpp"

#include "cli/commands.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/programs/programs.hpp"
#include "starter/starter.hpp"

namespace playproof {
namespace {

struct NewFlags {
  std::string name;
  bool foreign = false;
  std::string git;
  std::string program;
};

/// The program runs where it would have if it were typed here.
void write_program_project(const fs::path& folder, const std::string& game,
                           const std::string& typed, const std::vector<std::string>& arguments) {
  const fs::path file = find_program(typed, fs::current_path());
  if (fs::exists(folder / settings_file_name)) {
    throw BadInput(fmt::format("{} is there already; add a table [games.NAME] with a program to it",
                               shown(folder / settings_file_name)));
  }
  const fs::path root = fs::weakly_canonical(folder);
  std::string name = typed;
  if (lies_within(file, fs::current_path()) ||
      (typed.starts_with('.') && typed.find('/') != std::string::npos)) {
    name = file.lexically_relative(root);
    name.insert(0, name.find('/') == std::string::npos ? "./" : "");
  }
  write_file(
      folder / settings_file_name,
      settings_for_program(game, {name, arguments, fs::current_path().lexically_relative(root)}));
}

ExitStatus make_project(const Invocation& invocation, const NewFlags& flags) {
  const std::string& name = flags.name;
  if (name.empty()) {
    throw BadInput("the project's name is empty");
  }
  fs::path folder = (fs::absolute(name) / "").lexically_normal().parent_path();
  const std::string game = game_name_for(folder.filename().string());
  const Origin origin{own_executable().parent_path().parent_path(), flags.git};
  Json json{{"format", 1}, {"folder", shown(folder)}, {"game", game}};
  if (!flags.program.empty()) {
    if (flags.foreign) {
      throw BadInput("give --program or --foreign, not both");
    }
    write_program_project(folder, game, flags.program, invocation.words_after_dashes);
    print_result(invocation.json ? json_text(json)
                                 : fmt::format("Made the project {}. Its gate is: {} {}",
                                               printable(shown(folder)), program_word(),
                                               shell_line(std::array<std::string, 3>{
                                                   "verify", "--project", shown(folder)})));
    return ExitStatus::held;
  }
  if (installed_project_root() && !fs::exists(origin.prefix / "lib/cmake/playproof")) {
    throw MachineLacks("a game is built with the package playproof-dev, which is not installed");
  }
  std::string findings;
  if (flags.foreign) {
    const ForeignStarter made = write_foreign_starter(folder, game, origin);
    folder = made.folder;
    findings = made.findings;
    json.update({{"folder", shown(folder)},
                 {"origin", text_or_null(made.origin)},
                 {"doubts", made.doubts}});
  } else {
    write_starter(folder, game, origin);
  }
  print_result(invocation.json
                   ? json_text(json)
                   : fmt::format("Made {} {}. The commands in {} build it and run its gate.\n{}",
                                 flags.foreign ? "an adapter for" : "the game", game,
                                 printable(shown(folder / "README.md")), findings));
  return ExitStatus::held;
}

}  // namespace

void add_new_command(Subcommand& program) {
  const auto flags = std::make_shared<NewFlags>();
  Subcommand command =
      program.add_subcommand("new", "Make a small platformer with a gate of its own");
  command.required("name", flags->name, "The folder to make; the game is named after it");
  command.flag("--foreign", flags->foreign,
               "Make an adapter for the existing game in that folder instead");
  command.text("--program", flags->program,
               "Make a project for this executable instead; its arguments come after --");
  command.text("--git", flags->git, "The URL from which the project's workflow clones playproof");
  command.action([flags](Invocation& invocation) { return make_project(invocation, *flags); });
}

}  // namespace playproof
