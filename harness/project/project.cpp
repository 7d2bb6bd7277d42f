#include "project/project.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fnmatch.h>

#include "playproof/words.hpp"

#include "platform/asset_files.hpp"
#include "platform/subprocess.hpp"
#include "platform/workers/throw_site.hpp"
#include "platform/workers/worker.hpp"
#include "project/build/provenance.hpp"
#include "project/build/source_names.hpp"

namespace playproof {
namespace {

fs::path reports_root(const fs::path& root) {
  return root == installed_project_root() ? fs::current_path() : root;
}

/// How a shell in the working folder would name this program.
std::string program_path() {
  const fs::path program = shown(runner_program());
  return program.has_parent_path() ? program.string() : "./" + program.string();
}

}  // namespace

Project::Project(const fs::path& root, std::vector<GameEntry> games, Cache cache)
    : Library(std::move(games), heartbeat),
      root_(fs::weakly_canonical(fs::absolute(root))),
      cache_(std::move(cache)) {
  if (const fs::path file = root_ / settings_file_name; fs::exists(file)) {
    read_settings(file);
  }
  inspect_games();
}

Project::Project(const fs::path& root, fs::path top, Settings settings)
    : Library({}, heartbeat),
      root_(fs::weakly_canonical(root)),
      top_(std::move(top)),
      cache_("answers"),
      settings_(std::move(settings)) {
  add_programs();
  inspect_games();
}

fs::path Project::top() const {
  fs::path folder = root_;
  while (top_.empty() && folder != folder.root_path() && !fs::exists(folder / ".git")) {
    folder = folder.parent_path();
  }
  return top_.empty() ? (folder == folder.root_path() ? root_ : folder) : top_;
}

void Project::inspect_games() {
  std::vector<GameEntry> all(games().begin(), games().end());
  for (GameEntry& each : all) {
    const auto given = std::ranges::find_if(settings_.declarations, [&](const auto& named) {
      return &entry(named.first).game == &game(each.game.name);
    });
    const Declarations declared =
        given == settings_.declarations.end() ? Declarations() : given->second;
    if (!each.inspection && (each.game.opaque || !declared.empty())) {
      each.inspection = std::make_shared<Inspection>();
      each.inspection->is_own_source = own_source_test(root_, each.game.name);
    } else if (!each.game.is_program) {
      continue;
    }
    each.inspection->declared = declared;
    each.inspection->cache = cache_;
    each.game = inspected(each.game, each.inspection);
  }
  replace_games(std::move(all));
}

void Project::read_settings(const fs::path& file) {
  settings_ = parse_settings(read_file(file, megabyte, "settings file"), file);
  add_programs();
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

void Project::add_programs() {
  if (settings_.programs.empty()) {
    return;
  }
  std::vector<GameEntry> all;
  std::ranges::copy_if(games(), std::back_inserter(all), [&](const GameEntry& entry) {
    const Game& game = entry.game;
    return !game.is_program && !settings_.programs.contains(game.name) &&
           (fs::exists(game_folder(game)) || settings_.game_budgets.contains(game.name));
  });
  for (const auto& [name, given] : settings_.programs) {
    const bool has_stages = !files_below(stages_folder({.name = name}), ".tape").empty();
    const auto inspection = std::make_shared<Inspection>();
    Program program = given.program;
    program.sites = [own = inspection.get()] {
      return own->is_traced ? std::span(own->sites) : std::span<FileSites>();
    };
    all.push_back({program_game(name, program, root_, has_stages), "", inspection});
  }
  replace_games(std::move(all));
}

bool Project::ignores(const fs::path& file) const {
  const std::string name = file.lexically_normal().lexically_relative(root_);
  return std::ranges::any_of(settings_.paths.ignore, [&](std::string pattern) {
    pattern = (fs::path(pattern) / "").lexically_normal().parent_path();
    return fnmatch(pattern.c_str(), name.c_str(), FNM_LEADING_DIR) == 0;
  });
}

std::string Project::thrower() const {
  return thrower_of(last_throw());
}

const std::vector<StageSource>& Project::stage_files(const Game& game) const {
  if (const auto known = own_stages_.find(game.name); known != own_stages_.end()) {
    return known->second;
  }
  std::vector<StageSource> stages;
  std::set<std::string> names;
  for (const fs::path& file : game.stage_extension.empty()
                                  ? std::vector<fs::path>()
                                  : files_below(stages_folder(game), game.stage_extension)) {
    if (!names.insert(file.stem()).second) {
      throw BadInput({.file = shown(file)}, "another stage file has the same name");
    }
    stages.push_back({.name = file.stem(), .file = shown(file), .text = read_stage(file)});
  }
  return own_stages_[game.name] = std::move(stages);
}

std::optional<StageSource> Project::stage_file_named(const Game& game, std::string_view word,
                                                     const std::string& folder) const {
  const fs::path file = fs::path(folder) / word;
  std::error_code error;
  if (word.find_first_of("/.") == std::string_view::npos && !fs::is_regular_file(file, error)) {
    return std::nullopt;
  }
  const bool is_own = std::ranges::any_of(stage_files(game), [&](const StageSource& own) {
    return fs::equivalent(own.file, file, error);
  });
  return StageSource{.name = file.stem().string(), .file = is_own ? "" : shown(file)};
}

void Project::replace_stage(const fs::path& file, std::string text) {
  replaced_stages_[fs::absolute(file)] = std::move(text);
  forget_stages();
}

std::string Project::read_stage(const std::string& file) const {
  if (const auto replaced = replaced_stages_.find(fs::absolute(file));
      replaced != replaced_stages_.end()) {
    return replaced->second;
  }
  return read_file(file, max_stage_bytes, "stage");
}

fs::path Project::game_folder(const Game& game) const {
  return (root_ / settings_.paths.games / game.name).lexically_normal();
}

std::shared_ptr<const Assets> Project::assets(const Game& game) const {
  std::shared_ptr<const Assets>& known = assets_[game.name];
  if (!known) {
    known = assets_in(assets_folder(game));
  }
  return known;
}

fs::path Project::assets_folder(const Game& game) const {
  fs::path own = game_folder(game) / "assets";
  std::error_code error;
  if (game.assets.empty() || fs::exists(own, error) ||
      !files_below(game_folder(game), ".cpp").empty()) {
    return own;
  }
  if (const std::optional<fs::path> installed = installed_project_root()) {
    return *installed / "games" / game.name / "assets";
  }
  const Provenance build = own_provenance(root_);
  return build.build() ? build.folder_of(game.name) / "assets" : own;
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
  return reports_root(root_) / settings_.paths.out;
}

std::string Project::command_line(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), program_path());
  if (default_project_root() != root_) {
    arguments.insert(arguments.end(), {"--project", shown(root_)});
  }
  return shell_line(arguments);
}

std::string program_word() {
  return shell_line(std::array{program_path()});
}

std::optional<fs::path> installed_project_root() {
  const fs::path program = runner_program();
  const fs::path root = program.parent_path().parent_path() / "share" / program.filename();
  std::error_code error;
  return fs::exists(root / settings_file_name, error) ? std::optional(root) : std::nullopt;
}

fs::path likely_out_folder(const fs::path& root) {
  const fs::path file = root / settings_file_name;
  const std::string out = out_path_in(fs::exists(file) ? read_file(file, megabyte) : "");
  return reports_root(root) / out;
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
