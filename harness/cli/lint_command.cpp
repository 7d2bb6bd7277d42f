#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "platform/json.hpp"
#include "platform/log.hpp"
#include "platform/subprocess.hpp"
#include "project/build/provenance.hpp"
#include "project/programs/programs.hpp"
#include "purity/purity.hpp"

namespace playproof {
namespace {

struct LintFlags {
  std::vector<std::string> games;
  std::string libraries;
};

/// Only a sim/ is held to the rules, so a game without one cannot be called clean.
bool has_sim(const Provenance& own, const std::string& game) {
  return !own.game(game).sim_files.empty();
}

LintedFiles files_of(const Provenance& own, const std::string& game) {
  LintedFiles files{.folder = own.folder_of(game)};
  for (const std::string& name : own.game(game).sim_files) {
    if (const BuildRecord::Input& input = own.record().inputs.at(name);
        !input.is_third_party && !input.is_playproofs) {
      files.of_sim.push_back(own.places().path_of(name));
    }
  }
  return files;
}

std::vector<Impurity> impurities_of(const Project& project, const Provenance& own, const Game& game,
                                    const fs::path& libraries) {
  const LintedFiles files = files_of(own, game.name);
  if (own.written_files_of_play(game.name).empty()) {
    throw BadInput(fmt::format("the sources of {} are not in {}", game.name, shown(files.folder)));
  }
  std::vector<Impurity> found = source_impurities(files, project.settings().max_game_file_lines);
  if (!has_sim(own, game.name)) {
    return found;
  }
  const fs::path sim = libraries / fmt::format("lib{}_sim.a", game.name);
  if (!fs::exists(sim)) {
    throw BadInput(
        fmt::format("{} is missing; build it, or name its folder with --libraries", shown(sim)));
  }
  for (Impurity& impurity :
       symbol_impurities(sim, libraries / fmt::format("lib{}_game.a", game.name),
                         deduced_constant_arrays(files))) {
    const auto source =
        std::ranges::find(files.of_sim, fs::path(impurity.place.file), &fs::path::filename);
    impurity.place.file = source == files.of_sim.end() ? impurity.place.file : shown(*source);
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
  for (const std::string& name : games) {
    refuse_program(project.game(name), "lint", "it may use clocks and files as it likes");
  }
  const Provenance own = own_provenance(project.root());
  std::vector<std::string> lines;
  Json problems = Json::array();
  for (const std::string& name : games) {
    for (const auto& [place, message] :
         impurities_of(project, own, project.game(name), libraries)) {
      problems.push_back({{"file", place.file}, {"line", place.line}, {"message", message}});
      lines.push_back(printable(fmt::format("{}: {}", to_string(place), message)));
    }
  }
  std::vector<std::string> read;
  std::vector<std::string> unread;
  for (const std::string& name : games) {
    (has_sim(own, project.game(name).name) ? read : unread).push_back(name);
  }
  if (problems.empty() && !read.empty()) {
    lines.push_back(fmt::format("lint: {}: clean", join(read, ", ")));
  }
  if (!unread.empty()) {
    lines.push_back(
        fmt::format("lint: {}: not checked, as there is no source in sim/", join(unread, ", ")));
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
