#include "project/programs/programs.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "inspect/inspection.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/build/build_record.hpp"

namespace playproof {

std::optional<std::string> run_build(const std::string& command, const fs::path& folder) {
  const SubprocessResult run = run_to_its_end({.words = {"sh", "-c", command}, .folder = folder});
  return run.status == 0 ? std::nullopt
                         : std::optional(fmt::format("\"{}\" ended with status {}\n{}", command,
                                                     run.status, trimmed(run.out + run.err)));
}

fs::path program_file_of(const Project& project, const Game& game) {
  try {
    return game.is_program ? find_program(project.settings().programs.at(game.name).program.file,
                                          project.root())
                           : fs::path();
  } catch (const BadInput&) {
    return {};
  }
}

void refuse_program(const Game& game, std::string_view command, std::string_view reason) {
  if (game.is_program) {
    throw BadInput(
        fmt::format("{} does not apply to {}, which is a program: {}", command, game.name, reason));
  }
}

void lead_into(const fs::path& tree, const fs::path& top, ProgramSettings& settings) {
  const auto moved = [&](const std::string& text) {
    const bool is_there = text.find(tree.string()) != std::string::npos;
    const std::string whole =
        is_there ? text + " "
                 : replaced(replaced(text + " ", top.string() + "/", tree.string() + "/"),
                            top.string() + " ", tree.string() + " ");
    return whole.substr(0, whole.size() - 1);
  };
  Program& program = settings.program;
  settings.build = moved(settings.build);
  program.file = moved(program.file);
  program.folder = moved(program.folder);
  std::ranges::transform(program.arguments, program.arguments.begin(), moved);
}

std::shared_ptr<const Project> project_of_program(const Project& project, const Game& game,
                                                  const fs::path& root, const fs::path& top,
                                                  const ProgramSettings& program) {
  Settings settings = project.settings();
  const Declarations declared = project.inspection(game).declared;
  settings.paths.games = project.root() / settings.paths.games;
  settings.programs = {{game.name, program}};
  settings.declarations = {{game.name, declared}};
  auto made = std::make_shared<const Project>(root, top, std::move(settings));
  made->inspection(game).is_lenient = true;
  return made;
}

// A string of JSON is one of TOML too.
std::string settings_for_program(const std::string& game, const Program& program) {
  std::vector<std::string> arguments = program.arguments;
  std::ranges::transform(arguments, arguments.begin(), json_string);
  return fmt::format(
      "format = 1\n\n[games.{}]\nprogram = {}\narguments = [{}]\nfolder = {}\n"
      "# Run in this file's folder before any verdict.\n# build = \"make -j\"\n",
      game, json_string(program.file), join(arguments, ", "), json_string(program.folder.string()));
}

}  // namespace playproof
