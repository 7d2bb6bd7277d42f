#include "runner/project.hpp"

#include <algorithm>

#include "playproof/words.hpp"

#include "system/subprocess.hpp"

namespace playproof {
namespace {

/// How a shell in the working folder would name this program.
std::string program_word() {
  const fs::path program = shown(own_executable());
  return program.has_parent_path() ? program.string() : "./" + program.string();
}

}  // namespace

Project::Project(const fs::path& root, std::vector<GameEntry> games)
    : root_(fs::weakly_canonical(fs::absolute(root))), games_(std::move(games)) {
  const fs::path file = root_ / settings_file_name;
  if (!fs::exists(file)) {
    return;
  }
  settings_ = parse_settings(read_file(file, megabyte, "settings file"), file);
  try {
    std::map<std::string, Budgets, std::less<>> by_true_name;
    for (const auto& [name, budgets] : settings_.game_budgets) {
      by_true_name[game(name).name] = budgets;
    }
    settings_.game_budgets = std::move(by_true_name);
    for (KnownFinding& known : settings_.known) {
      known.game = game(known.game).name;
    }
  } catch (const BadInput& error) {
    throw BadInput({.file = shown(file)}, error.what());
  }
}

const GameEntry& Project::entry(std::string_view name) const {
  std::vector<std::string> names;
  for (const GameEntry& candidate : games_) {
    if (same_name(candidate.game.name, name)) {
      return candidate;
    }
    names.push_back(candidate.game.name);
  }
  throw BadInput(unknown_name("game", name, names));
}

fs::path Project::game_folder(const Game& game) const {
  return (root_ / settings_.paths.games / game.name).lexically_normal();
}

fs::path Project::stages_folder(const Game& game) const {
  return game_folder(game) / "stages";
}

fs::path Project::witnesses_folder(const Game& game) const {
  return game_folder(game) / "witnesses";
}

fs::path Project::golden_folder(const Game& game) const {
  return root_ / settings_.paths.golden / game.name;
}

fs::path Project::corpus_folder(const Game& game) const {
  return root_ / settings_.paths.corpus / game.name;
}

fs::path Project::out_folder() const {
  return (root_ == installed_project_root() ? fs::current_path() : root_) / settings_.paths.out;
}

std::string Project::command_line(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), program_word());
  if (default_project_root() != root_) {
    arguments.insert(arguments.end(), {"--project", shown(root_)});
  }
  return shell_line(arguments);
}

std::optional<fs::path> installed_project_root() {
  const fs::path program = own_executable();
  const fs::path root = program.parent_path().parent_path() / "share" / program.filename();
  std::error_code error;
  return fs::exists(root / settings_file_name, error) ? std::optional(root) : std::nullopt;
}

fs::path default_project_root() {
  return find_project_root().value_or(installed_project_root().value_or(fs::current_path()));
}

std::optional<fs::path> find_project_root() {
  std::error_code error;
  for (fs::path folder = fs::current_path(error); !error; folder = folder.parent_path()) {
    if (fs::exists(folder / settings_file_name, error)) {
      return folder;
    }
    if (folder == folder.parent_path()) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace playproof
