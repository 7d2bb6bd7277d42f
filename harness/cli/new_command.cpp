#include <fmt/core.h>

#include "playproof/detail/escape.hpp"

#include "cli/commands.hpp"
#include "host/json.hpp"
#include "starter/starter.hpp"
#include "system/log.hpp"
#include "system/subprocess.hpp"

namespace playproof {
namespace {

ExitStatus make_project(const Invocation& invocation, const std::string& name) {
  if (name.empty()) {
    throw BadInput("the project's name is empty");
  }
  const fs::path folder = (fs::absolute(name) / "").lexically_normal().parent_path();
  const std::string game = game_name_for(folder.filename().string());
  write_starter(folder, game, own_executable().parent_path().parent_path());
  print_result(invocation.json
                   ? json_text({{"format", 1}, {"folder", shown(folder)}, {"game", game}})
                   : fmt::format("Made the game {}. The commands in {} build it and run its gate.",
                                 game, printable(shown(folder / "README.md"))));
  return ExitStatus::held;
}

}  // namespace

void add_new_command(Subcommand& program) {
  const auto name = std::make_shared<std::string>();
  Subcommand command =
      program.add_subcommand("new", "Make a small platformer with a gate of its own");
  command.required("name", *name, "The folder to make; the game is named after it");
  command.action([name](Invocation& invocation) { return make_project(invocation, *name); });
}

}  // namespace playproof
