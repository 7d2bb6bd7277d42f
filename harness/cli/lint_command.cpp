#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "host/json.hpp"
#include "purity/purity.hpp"
#include "system/log.hpp"
#include "system/subprocess.hpp"

namespace playproof {
namespace {

struct LintFlags {
  std::vector<std::string> games;
  std::string libraries;
};

/// Only a sim/ is held to the rules, so a game without one cannot be called clean.
bool has_sim(const Project& project, const Game& game) {
  return !files_below(project.game_folder(game) / "sim", ".cpp").empty();
}

std::vector<Impurity> impurities_of(const Project& project, const Game& game,
                                    const fs::path& libraries) {
  const fs::path folder = project.game_folder(game);
  if (!fs::is_directory(folder)) {
    throw BadInput(fmt::format("the sources of {} are not in {}", game.name, shown(folder)));
  }
  std::vector<Impurity> found = source_impurities(folder, project.settings().max_game_file_lines);
  const std::vector<fs::path> sources = files_below(folder / "sim", ".cpp");
  if (sources.empty()) {
    return found;
  }
  const fs::path sim = libraries / fmt::format("lib{}_sim.a", game.name);
  if (!fs::exists(sim)) {
    throw BadInput(
        fmt::format("{} is missing; build it, or name its folder with --libraries", shown(sim)));
  }
  for (Impurity& impurity :
       symbol_impurities(sim, libraries / fmt::format("lib{}_game.a", game.name),
                         deduced_constant_arrays(folder))) {
    const auto source =
        std::ranges::find(sources, fs::path(impurity.place.file), &fs::path::filename);
    impurity.place.file = source == sources.end() ? impurity.place.file : shown(*source);
    found.push_back(std::move(impurity));
  }
  return found;
}

ExitStatus lint_games(Invocation& invocation, const LintFlags& flags) {
  const Project& project = invocation.project();
  const fs::path libraries = flags.libraries.empty()
                                 ? own_executable().parent_path().parent_path() / "lib"
                                 : fs::path(flags.libraries);
  std::vector<std::string> games = flags.games;
  for (const GameEntry& entry :
       flags.games.empty() ? project.games() : std::span<const GameEntry>()) {
    games.push_back(entry.game.name);
  }
  std::vector<std::string> lines;
  Json problems = Json::array();
  for (const std::string& name : games) {
    for (const auto& [place, message] : impurities_of(project, project.game(name), libraries)) {
      problems.push_back({{"file", place.file}, {"line", place.line}, {"message", message}});
      lines.push_back(printable(fmt::format("{}: {}", to_string(place), message)));
    }
  }
  std::vector<std::string> read;
  std::vector<std::string> unread;
  for (const std::string& name : games) {
    (has_sim(project, project.game(name)) ? read : unread).push_back(name);
  }
  if (problems.empty() && !read.empty()) {
    lines.push_back(fmt::format("lint: {}: clean", join(read, ", ")));
  }
  if (!unread.empty()) {
    lines.push_back(
        fmt::format("lint: {}: not checked, as there is no .cpp file in sim/", join(unread, ", ")));
  }
  print_result(invocation.json
                   ? json_text({{"format", 1}, {"problems", problems}, {"not_checked", unread}})
                   : join(lines, "\n"));
  return problems.empty() ? ExitStatus::held : ExitStatus::failed;
}

}  // namespace

void add_lint_command(Subcommand& program) {
  const auto flags = std::make_shared<LintFlags>();
  Subcommand command = program.add_subcommand("lint", "Check that each game's sim/ is pure");
  command.list("games", flags->games, "The games to check (default: all)");
  command.text("--libraries", flags->libraries,
               "The folder of the built games (default: the build's lib)");
  command.action([flags](Invocation& invocation) { return lint_games(invocation, *flags); });
}

}  // namespace playproof
