#include "project/strays.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "core/stages.hpp"

namespace playproof {
namespace {

using Extensions = std::vector<std::string>;

bool has_extension(const fs::path& file, const Extensions& extensions) {
  return std::ranges::count(extensions, lower_case(file.extension().string())) > 0;
}

/// What editors, file managers and people leave in any folder.
bool is_litter(const fs::path& file, const Extensions& extensions) {
  const std::string name = lower_case(file.filename().string());
  if (name.starts_with('.')) {
    return name.starts_with("._") || name.starts_with(".#") || !has_extension(file, extensions);
  }
  if (name.ends_with('~')) {
    return fs::exists(file.string().substr(0, file.string().size() - 1));
  }
  const std::string stem = fs::path(name).stem();
  return name == "thumbs.db" || name == "desktop.ini" || name == "cmakelists.txt" ||
         name == settings_file_name || stem == "readme" || stem == "license" || stem == "copying";
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries{fs::directory_iterator(folder, error), {}};
  std::ranges::sort(entries);
  return entries;
}

class StrayHunt {
 public:
  explicit StrayHunt(const Project& project) : project_(&project) {}

  void add(const fs::path& file, std::string cause) {
    if (!project_->ignores(file)) {
      strays.push_back({file.lexically_normal(), std::move(cause)});
    }
  }

  /// A folder from which the files with these extensions are read.
  void within(const fs::path& folder, const Extensions& extensions) {
    if (fs::exists(fs::symlink_status(folder)) && !fs::is_directory(folder)) {
      add(folder, "it should be a folder, and is a file or a broken link");
    }
    for (const fs::path& file : all_files_below(folder)) {
      if (is_litter(file, extensions)) {
        continue;
      }
      if (file.filename().string().starts_with('.')) {
        add(file, "its name begins with a dot");
      } else if (!fs::exists(file) && !has_extension(file, extensions)) {
        add(file, "it is a broken link");
      } else if (!has_extension(file, extensions)) {
        add(file, extensions.empty() ? "the game takes no stage files"
                                     : "its name does not end in " + join(extensions, " or "));
      }
    }
  }

  /// Files that would be read, if they lay elsewhere.
  void misplaced(const std::vector<fs::path>& files, const Extensions& extensions,
                 const std::string& cause) {
    for (const fs::path& file : files) {
      if (has_extension(file, extensions) && !is_litter(file, {})) {
        add(file, cause);
      }
    }
  }

  /// The folder of all goldens or of all regressions, which holds a folder for each game.
  void above_games(const std::string& key, const std::string& path, const std::string& usual) {
    const fs::path folder = (project_->root() / path / "").lexically_normal().parent_path();
    if (fs::path(path).lexically_normal() != usual && !fs::is_directory(folder)) {
      add(folder, fmt::format("paths.{} names it, but there is no such folder", key));
    } else if (fs::exists(fs::symlink_status(folder)) && !fs::is_directory(folder)) {
      add(folder, "it should be a folder, and is a file or a broken link");
    }
    for (const fs::path& entry : entries_of(folder)) {
      const std::string name = entry.filename();
      if (is_game(name) || is_other_programs_game(name) || holds_project_folder(entry)) {
        continue;
      }
      const bool is_folder = fs::is_directory(entry);
      for (const fs::path& file : is_folder ? all_files_below(entry) : std::vector{entry}) {
        // A folder that serves other ends too holds other things.
        if (holds_project_folder(folder, true) ? has_extension(file, {".tape"})
                                               : !is_litter(file, {".tape"})) {
          add(file, is_folder ? unknown_name("game", name, game_names())
                              : fmt::format("it belongs in a game's own folder, such as {}",
                                            shown(folder / game_names().front())));
        }
      }
    }
  }

  void among_games() {
    const fs::path folder = project_->root() / project_->settings().paths.games;
    if (project_->settings().paths.games != Settings::Paths().games && !fs::is_directory(folder)) {
      add(folder, "paths.games names it, but there is no such folder");
    }
    Extensions extensions{".tape"};
    for (const GameEntry& entry : project_->games()) {
      extensions.insert(extensions.end(), entry.game.stage_extension.empty() ? 0 : 1,
                        entry.game.stage_extension);
    }
    for (const fs::path& entry : entries_of(folder)) {
      const std::string name = entry.filename();
      if (!fs::is_directory(entry) && !holds_project_folder(folder, true)) {
        misplaced({entry}, extensions, "it lies above every game's folder");
      } else if (!is_game(name) && !is_other_programs_game(name)) {
        for (const char* part : {"stages", "witnesses"}) {
          misplaced(all_files_below(entry / part), extensions,
                    unknown_name("game", name, game_names()));
        }
      }
    }
  }

  std::vector<Stray> strays;

 private:
  std::vector<std::string> game_names() const {
    std::vector<std::string> names;
    for (const GameEntry& entry : project_->games()) {
      names.push_back(entry.game.name);
    }
    return names;
  }

  bool is_game(const std::string& name) const { return std::ranges::count(game_names(), name) > 0; }

  /// It has sources here, and is none of this program's games under another name.
  bool is_other_programs_game(const std::string& name) const {
    const fs::path folder = project_->root() / project_->settings().paths.games / name;
    return std::ranges::all_of(project_->games(),
                               [&](const GameEntry& entry) {
                                 return fs::is_directory(project_->game_folder(entry.game));
                               }) &&
           !files_below(folder, ".cpp").empty();
  }

  /// Whether one of the settings' folders is this one or lies in it; or, with `several`, two do.
  bool holds_project_folder(const fs::path& folder, bool several = false) const {
    const Settings::Paths& paths = project_->settings().paths;
    return std::ranges::count_if(std::array{paths.games, paths.golden, paths.corpus, paths.out},
                                 [&](const std::string& path) {
                                   const fs::path inside =
                                       (project_->root() / path)
                                           .lexically_normal()
                                           .lexically_relative(folder.lexically_normal());
                                   return !inside.empty() && *inside.begin() != "..";
                                 }) > (several ? 1 : 0);
  }

  const Project* project_;
};

/// Such as "Stages", "stage" and "stages-old" for "stages".
bool resembles(const std::string& name, std::string_view wanted) {
  const std::string lower = lower_case(name);
  return name != wanted && (lower.find(wanted.substr(0, wanted.size() - 2)) != std::string::npos ||
                            std::ranges::is_permutation(lower, wanted));
}

void hunt_beside_stages(StrayHunt& hunt, const Project& project, const Game& game) {
  const Extensions stages(game.stage_extension.empty() ? 0 : 1, game.stage_extension);
  for (const auto& [folder, extensions] : {std::pair(project.stages_folder(game), stages),
                                           {project.witnesses_folder(game), {".tape"}}}) {
    for (const fs::path& entry : entries_of(project.game_folder(game))) {
      if (!fs::is_directory(entry) || resembles(entry.filename(), folder.filename().string())) {
        hunt.misplaced(fs::is_directory(entry) ? all_files_below(entry) : std::vector{entry},
                       extensions, "it lies outside " + shown(folder));
      }
    }
    hunt.within(folder, extensions);
  }
}

}  // namespace

std::vector<Stray> strays_of(const Project& project, const Game& game) {
  StrayHunt hunt(project);
  hunt_beside_stages(hunt, project, game);
  const fs::path golden = project.golden_folder(game);
  const fs::path corpus = project.corpus_folder(game);
  hunt.within(golden, {".tape", ".png", ".json"});
  hunt.within(corpus, {".tape"});
  if (game.draws && project.settings().paths.expects_scenes &&
      files_below(golden, ".tape").empty()) {
    hunt.add(golden, "the settings name paths.golden, but the game has no scene there");
  }
  return hunt.strays;
}

std::vector<Stray> strays_of(const Project& project) {
  StrayHunt hunt(project);
  const Settings::Paths& paths = project.settings().paths;
  hunt.among_games();
  hunt.above_games("golden", paths.golden, Settings::Paths().golden);
  hunt.above_games("corpus", paths.corpus, Settings::Paths().corpus);
  const fs::path corpus = (project.root() / paths.corpus / "").lexically_normal().parent_path();
  for (const fs::path& folder : {corpus, project.root() / paths.golden}) {
    for (const fs::path& entry : entries_of(folder.parent_path())) {
      if (!fs::exists(folder) && resembles(entry.filename(), folder.filename().string())) {
        hunt.misplaced(all_files_below(entry), {".tape"}, "it lies outside " + shown(folder));
      }
    }
  }
  return hunt.strays;
}

std::string how_to_ignore(const Project& project, const fs::path& file) {
  std::string pattern;
  for (const char c : file.lexically_normal().lexically_relative(project.root()).string()) {
    pattern += std::string_view("*?[\\").find(c) == std::string_view::npos ? "" : "\\";
    pattern += c;
  }
  return fmt::format("if that is meant, add {} to the list `ignore` under [paths] in {}",
                     json_string(pattern), settings_file_name);
}

void insist_on_whole_game(const Project& project, const Game& game) {
  const bool has_files = !all_files_below(project.witnesses_folder(game)).empty() ||
                         !all_files_below(project.golden_folder(game)).empty();
  if (!has_files) {
    return;
  }
  choose_stage(project, game, {});
  std::vector<Stray> strays = strays_of(project, game);
  std::ranges::move(strays_of(project), std::back_inserter(strays));
  std::erase_if(strays, [](const Stray& stray) { return fs::is_directory(stray.file); });
  if (!strays.empty()) {
    throw BadInput(fmt::format("nothing is removed while no check reads {}: {}; {}",
                               shown(strays[0].file), strays[0].cause,
                               how_to_ignore(project, strays[0].file)));
  }
}

}  // namespace playproof
