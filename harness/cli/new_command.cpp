#include <fmt/core.h>

#include "playproof/detail/escape.hpp"

#include "cli/commands.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "starter/starter.hpp"

namespace playproof {
namespace {

struct NewFlags {
  std::string name;
  bool foreign = false;
  std::string git;
};

ExitStatus make_project(const Invocation& invocation, const NewFlags& flags) {
  const std::string& name = flags.name;
  if (name.empty()) {
    throw BadInput("the project's name is empty");
  }
  fs::path folder = (fs::absolute(name) / "").lexically_normal().parent_path();
  const std::string game = game_name_for(folder.filename().string());
  const Origin origin{own_executable().parent_path().parent_path(), flags.git};
  Json json{{"format", 1}, {"folder", shown(folder)}, {"game", game}};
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
  command.text("--git", flags->git, "The URL from which the project's workflow clones playproof");
  command.action([flags](Invocation& invocation) { return make_project(invocation, *flags); });
}

}  // namespace playproof
