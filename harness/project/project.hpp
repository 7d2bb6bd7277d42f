#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/library.hpp"
#include "core/tape/tape.hpp"
#include "inspect/inspection.hpp"
#include "project/settings.hpp"

namespace playproof {

inline constexpr std::string_view settings_file_name = "playproof.toml";

/// The games of this program, and the folder that holds their settings and data.
class Project final : public Library {
 public:
  /// Reads `root`/playproof.toml, if it is there.
  Project(const fs::path& root, std::vector<GameEntry> games, Cache cache = Cache("answers"));
  /// Of programs alone, which were built in a tree that is no repository.
  Project(const fs::path& root, fs::path top, Settings settings);

  const fs::path& root() const { return root_; }
  /// Of the repository that it lies in; with none, its root.
  fs::path top() const;
  const Cache& cache() const { return cache_; }
  /// Of a foreign game or a program.
  Inspection& inspection(const Game& game) const { return *entry(game.name).inspection; }
  const Settings& settings() const { return settings_; }
  /// Whether `paths.ignore` names it, or a folder that it lies in.
  bool ignores(const fs::path& file) const;

  /// A game's own stages and assets are read once, for all sessions. This is for `--watch`.
  void forget_stages() const {
    own_stages_.clear();
    assets_.clear();
  }

  /// For a mutant of a stage: from now on its file is taken to hold this.
  void replace_stage(const fs::path& file, std::string text);

  /// For trying mutants, with tighter limits.
  void replace_settings(Settings settings) { settings_ = std::move(settings); }

  std::string thrower() const override;
  const std::vector<StageSource>& stage_files(const Game& game) const override;
  std::string stages_place(const Game& game) const override { return shown(stages_folder(game)); }
  std::optional<StageSource> stage_file_named(const Game& game, std::string_view word,
                                              const std::string& folder) const override;
  std::string read_stage(const std::string& file) const override;

  std::shared_ptr<const Assets> assets(const Game& game) const override;

  fs::path game_folder(const Game& game) const;
  /// Where the project has neither assets nor sources of a game, those that came with this program.
  fs::path assets_folder(const Game& game) const;
  fs::path stages_folder(const Game& game) const;
  fs::path witnesses_folder(const Game& game) const;
  fs::path golden_folder(const Game& game) const;
  fs::path corpus_folder(const Game& game) const;
  /// For installed data, it lies below the working folder instead.
  fs::path out_folder() const;

  /// A line for a shell that runs this program on this project, from the working folder.
  std::string command_line(std::vector<std::string> arguments) const;

 private:
  /// Games that this project has no trace of then make way for them.
  void add_programs();
  void read_settings(const fs::path& file);
  void inspect_games();

  fs::path root_;
  fs::path top_;
  Cache cache_;
  Settings settings_;
  std::map<fs::path, std::string> replaced_stages_;
  mutable std::map<std::string, std::vector<StageSource>> own_stages_;
  mutable std::map<std::string, std::shared_ptr<const Assets>> assets_;
};

/// How a shell in the working folder would name this program, with any quotes that it needs.
std::string program_word();

/// Where a project's reports go, as far as its settings can be read.
fs::path likely_out_folder(const fs::path& root);

/// The nearest folder, from the working folder up, that has a playproof.toml.
std::optional<fs::path> find_project_root();
/// PREFIX/share/NAME for the program PREFIX/bin/NAME, if its games' data was installed there.
std::optional<fs::path> installed_project_root();
/// The first of those two, or else the working folder.
fs::path default_project_root();

}  // namespace playproof
